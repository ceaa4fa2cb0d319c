//! The backup file: it holds everything, merges, and is refused whole or not at all.

use crate::common::{class::*, driver::*};
use dawsons_kayles::model::{
    activity::{Request, marks::MarksAction},
    app::{Action, App},
    book::MOST_BACKUP_BYTES,
    store::Item,
};

const TASK: &str = "task=outcome:row-5,move:rows-6-4&task-title=Week";

/// A browser with this progress, and one hand-in.
fn used_by(name: &str, progress: &str, work: &str) -> (Browser, App) {
    let items =
        [progress, work].map(|lines| Item::read(Some(&format!("version 1\n{lines}"))).unwrap());
    let mut browser = Browser::with_items(items);
    let mut app = browser.open(&format!("view=marks&{TASK}"));
    in_book(&mut app, MarksAction::Keep(true));
    paste(&mut app, &hand_in(TASK, name, &[]));
    browser.save(&mut app);
    (browser, app)
}

fn backup() -> String {
    let progress = "theme=dark\nlesson:mex=done\npuzzle:1=3\npuzzle:2=1";
    let (_, mut app) = used_by("Ана", progress, "lesson:sums=marks=11\nlesson:ring=marks=1");
    saved_text(&mut app, Action::Shell(Request::SaveBackup.into()))
}

fn opening(app: &mut App, text: &str) -> String {
    ask(app, Request::OpenBackup(Some(text.into())));
    english(&app.screen().notice.unwrap())
}

#[test]
fn a_fresh_browser_gets_everything_and_keeps_the_names_only_when_told_to() {
    let (mut browser, mut app) = (Browser::default(), open("view=marks"));
    assert!(opening(&mut app, &backup()).ends_with("this computer is yours."));
    assert_eq!(pages(&mut browser.reload(&mut app)), ["Week: Ана 1 11"]);
    assert!(!format!("{:?}", browser.records).contains("KLS"));
    in_book(&mut app, MarksAction::Keep(true));
    browser.save(&mut app);
    browser.close_tab();
    let mut later = browser.open("view=marks");
    assert_eq!(saved_text(&mut later, Action::Shell(Request::SaveBackup.into())), backup());
}

#[test]
fn opening_merges_and_replaces_nothing_but_fewer_stars() {
    let (mut browser, mut app) =
        used_by("Ben", "theme=light\npuzzle:1=2\npuzzle:2=2", "lesson:sums=marks=0");
    for _ in 0..2 {
        opening(&mut app, &backup());
        assert_eq!(pages(&mut browser.reload(&mut app)), ["Week: Ben 1 11, Ана 1 11"]);
        assert_eq!(
            browser.items.each_ref().map(Item::text),
            [
                "version 1\nlesson:mex=done\ntheme=light\npuzzle:1=3\npuzzle:2=2",
                "version 1\nlesson:ring=marks=1\nlesson:sums=marks=0"
            ]
        );
    }
}

#[test]
fn a_backup_opens_after_an_editor_or_a_mail_program_has_saved_it() {
    let text = backup();
    for travelled in [text.replace('\n', "\r\n"), text.replace('\n', " \n\n"), text.trim().into()] {
        let mut app = open("view=marks");
        opening(&mut app, &travelled);
        assert_eq!(pages(&mut app), ["Week: Ана 1 11"]);
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let text = backup();
    let cut = (30..text.len() - 1).step_by(7).map(|end| (text[..end].to_owned(), "is damaged"));
    let others = [
        (String::new(), "is not a backup"),
        ("Name,Score\nAna,3".into(), "is not a backup"),
        (text.replace("backup 1", "backup 2"), "newer version"),
        (text.replace("puzzle:2=1", "puzzle:2=3"), "is damaged"),
        (text.replace("progress lesson:mex=done\n", ""), "is damaged"),
        (text.clone() + &" ".repeat(MOST_BACKUP_BYTES), "larger than 12 MB"),
    ];
    for (bad, cause) in cut.chain(others) {
        let mut app = open("");
        let said = opening(&mut app, &bad);
        assert!(said.contains(cause) && said.ends_with("Nothing here was changed."), "{said}");
        assert_eq!(app.take_writes(), []);
    }
}

#[test]
fn a_backup_that_does_not_fit_in_storage_is_not_passed_off_as_saved() {
    let (mut browser, mut app) = (Browser { is_full: true, ..Browser::default() }, open(""));
    opening(&mut app, &backup());
    browser.save(&mut app);
    assert!(problems(&app).concat().contains("would not save"));
}
