//! The mark book: what it keeps, for how long, and on which page.

use crate::common::{class::*, driver::*};
use dawsons_kayles::{
    engine::Budget,
    model::{
        activity::{
            Command, Download, Request,
            marks::{Deletion, MarksAction, Storage},
            teach::Edit,
        },
        app::{Action, App},
        book::{Cell, WhoseComputer},
        settings::Setting,
        shell::ShellAction,
        store::{Area, Change},
    },
};

const QUESTIONS: &str = "task=outcome:row-5,value:rows-6-3,move:rows-6-4";

fn link(title: &str, class: &str) -> String {
    format!("{QUESTIONS}&task-title={title}&task-class={class}")
}

/// The book on a teacher's own computer, once these tasks have been shared from Teach.
fn after_setting(browser: &mut Browser, links: &[&str]) -> App {
    for link in links {
        let mut app = browser.open(&format!("view=teach&{link}"));
        share_dialog(&mut app);
        browser.save(&mut app);
    }
    let mut app = browser.open("view=marks");
    in_book(&mut app, MarksAction::Keep(true));
    browser.save(&mut app);
    app
}

#[test]
fn a_paste_adds_to_what_is_there_and_can_be_undone() {
    let (mut browser, week) = (Browser::default(), link("Week", "7B"));
    let mut app = after_setting(&mut browser, &[&week]);
    let [ana, ben] = [hand_in(&week, "Ana", &[]), hand_in(&week, "Ben", &[1])];
    assert_eq!(report(&paste(&mut app, &ana)), "Added 1.");
    assert_eq!(report(&paste(&mut app, "Hello")), "No code was found.");
    assert_eq!(report(&paste(&mut app, &format!("{ana} {ben}"))), "Added 1. Already here: 1.");
    assert!(report(&paste(&mut app, &"x".repeat(5_000_001))).starts_with("That is more than 5 MB"));
    assert_eq!(pages(&mut browser.reload(&mut app)), ["Week · 7B: Ana 1 111, Ben 1 011"]);
    in_book(&mut app, MarksAction::Undo);
    assert_eq!(pages(&mut browser.reload(&mut app)), ["Week · 7B: Ana 1 111"]);
}

#[test]
fn the_words_around_the_codes_are_never_stored() {
    let (mut browser, week) = (Browser::default(), link("Week", "7B"));
    let mut app = after_setting(&mut browser, &[]);
    let code = hand_in(&week, "Ana", &[]);
    paste(
        &mut app,
        &format!(
            "dentist {code} dentist\ndentist {}\nhttps://dentist.example/?{week}&from=dentist",
            &code[..20]
        ),
    );
    browser.save(&mut app);
    assert_eq!(pages(&mut browser.open("view=marks")), ["Week · 7B: Ana 1 111"]);
    assert!(!format!("{browser:?}").to_lowercase().contains("dentist"));
}

#[test]
fn two_tabs_keep_each_others_hand_ins_even_unheard() {
    let (mut browser, week) = (Browser::default(), link("Week", "7B"));
    let mut one = after_setting(&mut browser, &[&week]);
    let mut other = browser.open("view=marks");
    let [ana, ben, cy] = ["Ana", "Ben", "Cy"].map(|name| hand_in(&week, name, &[]));
    paste(&mut one, &format!("{ana} {cy}"));
    paste(&mut other, &format!("{ben} {cy}"));
    browser.save(&mut one);
    let all = ["Week · 7B: Ana 1 111, Ben 1 111, Cy 1 111"];
    assert_eq!(pages(&mut browser.reload(&mut other)), all);

    for (name, text) in &browser.records {
        one.update(Action::Shell(ShellAction::RecordElsewhere(Change::put(
            Area::Browser,
            name,
            text.clone(),
        ))));
    }
    assert_eq!(pages(&mut one), all);
    in_book(&mut one, MarksAction::Undo);
    assert_eq!(pages(&mut browser.reload(&mut one)), ["Week · 7B: Ben 1 111, Cy 1 111"]);
    one.update(Action::Shell(ShellAction::RecordsCleared));
    assert_eq!(pages(&mut one), [""; 0]);
}

#[test]
fn the_same_questions_stay_apart_by_class_and_by_title() {
    let links = [link("Week", "7B"), link("Week", "7C"), link("Retest", "7B")];
    let mut app = after_setting(&mut Browser::default(), &links.each_ref().map(String::as_str));
    let codes = [0, 1, 2].map(|index| hand_in(&links[index], "Ana", &[index + 1]));
    paste(&mut app, &codes.join("\n"));
    assert_eq!(
        pages(&mut app),
        ["Retest · 7B: Ana 1 110", "Week · 7B: Ana 1 011", "Week · 7C: Ana 1 101"]
    );
}

#[test]
fn a_retest_opens_unanswered_and_leaves_the_first_test_as_it_was() {
    let (mut browser, mut pupil) = (Browser::default(), open(&link("Week", "7B")));
    finish(&mut pupil, |_| true);
    let code = sign(&mut pupil, "Ana");
    browser.save(&mut pupil);
    for other in [link("Retest", "7B"), link("Week", "8B")] {
        let question = browser.open(&other).question().unwrap();
        assert_eq!((question.number, question.verdict), (1, None));
    }
    assert_eq!(score(&browser.open(&link("Week", "7B"))).hand_in.unwrap().code, Ok(code));
}

#[test]
fn mending_one_board_keeps_the_marks_already_given() {
    let first = link("Week", "7B");
    for (mended, rows) in [
        (first.replace("rows-6-3", "rows-6-2"), "Ana 1 101, Ben 1 011"),
        (first.replace("value:rows-6-3,", ""), "Ana 1 110, Ben 1 01-"),
        (first.replace("rows-6-4", "rows-6-4,outcome:row-9"), "Ana 1 101-, Ben 1 0111"),
    ] {
        let mut app = after_setting(&mut Browser::default(), &[&first, &mended]);
        let book = paste(
            &mut app,
            &format!("{} {}", hand_in(&mended, "Ben", &[1]), hand_in(&first, "Ana", &[2])),
        );
        assert_eq!(pages(&mut app), [format!("Week · 7B: {rows}")]);
        let is_starred = book.table.unwrap().results.pupils[0].mended == [1];
        assert_eq!(is_starred, mended.contains("rows-6-2"));
    }
}

fn notes(app: &mut App) -> String {
    english(&book(app).table.unwrap().notes.iter().cloned().collect())
}

#[test]
fn a_removed_question_is_named_and_is_never_the_hardest() {
    let first = link("Week", "7B");
    let mended = first.replace("outcome:row-5,", "");
    let again = mended.replace("rows-6-4", "rows-6-4,outcome:row-9");
    let beside = first.replace("rows-6-4", "rows-6-4,outcome:row-9");
    for (links, row) in
        [(vec![&*first, &mended], "Ana 1 110"), (vec![&first, &beside, &again], "Ana 1 11-0")]
    {
        let mut app = after_setting(&mut Browser::default(), &links);
        let book = paste(&mut app, &hand_in(&first, "Ana", &[1]));
        assert_eq!((rows(&book), &book.table.unwrap().hardest), (vec![row.into()], &None));
        assert!(notes(&mut app).starts_with("No longer in the task"));
    }
}

#[test]
fn answering_the_mended_task_too_is_a_later_attempt() {
    let (first, mended) = (link("Week", "7B"), link("Week", "7B").replace("rows-6-3", "rows-6-2"));
    let mut app = after_setting(&mut Browser::default(), &[&first, &mended]);
    let book = paste(
        &mut app,
        &format!("{} {}", hand_in(&mended, "Eve", &[]), hand_in(&first, "Eve", &[1])),
    );
    assert_eq!(rows(&book), ["Eve 1 011", "Eve 2 111"]);
    assert_eq!(book.table.unwrap().columns[0].percent_right, Some(0));
}

#[test]
fn tasks_with_no_title_share_a_page_only_if_a_board_or_a_kind_was_mended() {
    let first = "task=outcome:row-5,outcome:row-4";
    for (second, pages) in [("outcome:row-6", 1), ("value:row-4", 1), ("value:rows-6-4", 2)] {
        let second = first.replace("outcome:row-4", second);
        assert_eq!(
            book(&mut after_setting(&mut Browser::default(), &[first, &second])).pages.len(),
            pages
        );
    }
}

#[test]
fn a_class_is_one_however_it_is_typed() {
    let links = [link("Week", "7B"), link("Week", "7+b")];
    let mut app = after_setting(&mut Browser::default(), &[&links[0], &links[1]]);
    paste(
        &mut app,
        &format!("{} {}", hand_in(&links[0], "Ana", &[]), hand_in(&links[1], "Ben", &[])),
    );
    assert_eq!(pages(&mut app), ["Week · 7B: Ana 1 111, Ben 1 111"]);
}

#[test]
fn a_pupil_who_corrects_their_name_is_pointed_out_and_counted_once() {
    let (week, mut sam) = (link("Week", "7B"), open(&link("Week", "7B")));
    finish(&mut sam, |number| number == 1);
    let codes = [sign(&mut sam, "sam"), sign(&mut sam, "Sam Lee"), hand_in(&week, "Ana", &[])];
    let mut app = after_setting(&mut Browser::default(), &[&week]);
    let book = paste(&mut app, &codes.join("\n"));
    assert_eq!(rows(&book), ["Ana 1 111", "sam 1 011", "Sam Lee 1 011"]);
    assert_eq!(book.table.unwrap().columns[0].percent_right, Some(50));
    assert!(notes(&mut app).contains("sam and Sam Lee came from one browser"));
}

#[test]
fn a_draft_that_was_never_shared_from_here_still_marks_its_codes() {
    let (mut app, week) = (open(&format!("view=teach&{}", link("Week", "7B"))), link("Week", "7B"));
    teach(&mut app, Edit::Remove(0));
    choose(&mut app, Setting::View, "marks");
    paste(&mut app, &hand_in(&week, "Ana", &[3]));
    assert_eq!(pages(&mut app), ["Week · 7B: Ana 1 110"]);
}

#[test]
fn no_task_is_dropped_and_every_one_can_be_reached() {
    let links: Vec<String> = (1..=130).map(|week| link(&format!("Week{week}"), "7B")).collect();
    let mut browser = Browser::default();
    let mut app =
        after_setting(&mut browser, &links.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(rows(&paste(&mut app, &hand_in(&links[0], "Ana", &[]))), ["Ana 1 111"]);
    assert_eq!(book(&mut app).pages.len(), 130);
    assert_eq!(
        desk(&browser.open("teach=builder")).earlier.len(),
        130,
        "an empty task too, and one is open"
    );
}

#[test]
fn names_outlast_the_tab_only_on_the_teachers_own_computer() {
    let week = link("Week", "7B");
    for (answer, keeping) in [
        (None, WhoseComputer::Unasked),
        (Some(false), WhoseComputer::SharedComputer),
        (Some(true), WhoseComputer::OwnComputer),
    ] {
        let (mut browser, mut app) = (Browser::default(), open(&format!("view=marks&{week}")));
        paste(&mut app, &hand_in(&week, "Ana", &[]));
        answer.into_iter().for_each(|is_own| drop(in_book(&mut app, MarksAction::Keep(is_own))));
        paste(&mut app, &hand_in(&week, "Ben", &[]));
        let reloaded = book(&mut browser.reload(&mut app));
        assert_eq!((rows(&reloaded).len(), reloaded.storage), (2, Storage::Kept(keeping)));
        browser.close_tab();
        let is_own = answer == Some(true);
        assert_eq!(rows(&book(&mut browser.open("view=marks"))).len(), if is_own { 2 } else { 0 });
        assert_eq!(format!("{browser:?}").contains("KLS"), is_own);
    }
}

#[test]
fn full_storage_is_said_and_the_marks_are_saved_once_there_is_room() {
    let (mut browser, week) = (Browser::default(), link("Week", "7B"));
    let mut app = after_setting(&mut browser, &[&week]);
    browser.is_full = true;
    paste(&mut app, &hand_in(&week, "Ana", &[]));
    browser.save(&mut app);
    assert_eq!((book(&mut app).storage, rows(&book(&mut app)).len()), (Storage::Full, 1));
    browser.is_full = false;
    paste(&mut app, &hand_in(&week, "Ben", &[]));
    assert_eq!(pages(&mut browser.reload(&mut app)), ["Week · 7B: Ana 1 111, Ben 1 111"]);
    assert_eq!(book(&mut app).storage, Storage::Kept(WhoseComputer::OwnComputer));
}

#[test]
fn a_page_is_deleted_alone_and_can_be_had_back() {
    let (mut browser, links) = (Browser::default(), [link("Week", "7B"), link("Week", "7C")]);
    let mut app = after_setting(&mut browser, &[&links[0], &links[1]]);
    paste(&mut app, &links.each_ref().map(|link| hand_in(link, "Ana", &[])).join(" "));
    assert_eq!(
        report(&in_book(&mut app, MarksAction::Delete(Deletion::Page))),
        "Deleted “Week · 7C”."
    );
    assert_eq!(pages(&mut browser.reload(&mut app)), ["Week · 7B: Ana 1 111"]);
    in_book(&mut app, MarksAction::Undo);
    assert_eq!(
        pages(&mut browser.reload(&mut app)),
        ["Week · 7B: Ana 1 111", "Week · 7C: Ana 1 111"]
    );
}

#[test]
fn a_pupils_progress_and_a_teachers_records_are_deleted_apart() {
    let (mut browser, week) = (Browser::default(), link("Week", "7B"));
    let mut lesson = browser.open("lesson=sums");
    pass(&mut lesson, 3);
    browser.save(&mut lesson);
    let mut app = after_setting(&mut browser, &[&week]);
    paste(&mut app, &hand_in(&week, "Ana", &[]));
    browser.save(&mut app);

    let (mut forgotten, mut copy) = (browser.clone(), app.clone());
    copy.update(Action::Shell(ShellAction::Forget));
    assert_eq!(pages(&mut forgotten.reload(&mut copy)), ["Week · 7B: Ana 1 111"]);
    assert_eq!(forgotten.items, Browser::default().items);

    let progress = Browser::with_items(browser.items.clone());
    in_book(&mut app, MarksAction::Delete(Deletion::Book));
    browser.save(&mut app);
    assert_eq!(browser, progress);
}

#[test]
fn a_record_that_cannot_be_read_is_spoken_of_and_left_alone() {
    let mut browser = Browser::default();
    browser.records.insert("codes:1".into(), "version=2&codes=KLS3AAAA".into());
    let (before, mut app) = (browser.clone(), browser.open("view=marks"));
    assert!(english(&book(&mut app).report.damaged[0]).contains("left alone"));
    browser.save(&mut app);
    assert_eq!(browser, before);
}

#[test]
fn marking_is_done_in_slices_and_not_done_again() {
    let task = format!("task={}", "win:row-20,".repeat(10));
    let codes: Vec<String> =
        (0..20).map(|pupil| hand_in(&task, &format!("Pupil {pupil}"), &[])).collect();
    let mut app = open(&format!("view=marks&{task}"));
    let slices = |app: &mut App, action| {
        app.update(Action::Marks(action));
        (0..).take_while(|_| app.think(&mut Budget(100)).is_err()).count()
    };
    assert!(slices(&mut app, MarksAction::Paste(codes.join("\n"))) >= codes.len());
    assert_eq!(slices(&mut app, MarksAction::Keep(true)), 0);
    assert_eq!(rows(&book(&mut app)).len(), 20);
}

#[test]
fn names_stay_text_and_marks_are_numbers_in_both_downloads() {
    let link = "task=outcome:row-5,move:row-4";
    let names = ["=1+1", "Ben;=1+1;x", "007", "O\"Neil, <b>", "ليلى"];
    let mut app = open(&format!("view=marks&{link}"));
    let codes = names.map(|name| hand_in(link, name, if name == "007" { &[1, 2] } else { &[] }));
    paste(&mut app, &codes.join("\n"));
    let lines = [
        "\u{feff}\"Name\",\"Attempt\",\"Score\",\"Out of\",\"Question 1\",\"Question 2\",\"Wrong answer to 1\",\"Wrong answer to 2\"",
        r#""'007",1,0,2,0,0,"N","took 1 and 2""#,
        r#""'=1+1",1,2,2,1,1,"","""#,
        r#""Ben;'=1+1;x",1,2,2,1,1,"","""#,
        r#""O""Neil, <b>",1,2,2,1,1,"","""#,
        r#""ليلى",1,2,2,1,1,"","""#,
    ];
    assert_eq!(
        saved_text(&mut app, Action::Marks(MarksAction::DownloadCsv)),
        lines.join("\r\n") + "\r\n"
    );

    app.update(Action::Marks(MarksAction::DownloadSheet));
    let [Command::Download(Download::Sheet { rows, .. })] = &app.take_commands()[..] else {
        panic!("no sheet")
    };
    assert_eq!(rows[1][..3], [Cell::Text("007".into()), Cell::Number(1), Cell::Number(0)]);
    assert_eq!(rows[3][0], Cell::Text("Ben;=1+1;x".into()));
}

#[test]
fn a_backup_is_asked_for_whenever_a_hand_in_is_in_none() {
    let week = link("Week", "7B");
    let mut app = after_setting(&mut Browser::default(), &[&week]);
    assert_eq!(book(&mut app).backup_reason, None);
    for name in ["Ana", "Ben"] {
        assert!(paste(&mut app, &hand_in(&week, name, &[])).backup_reason.is_some());
        assert_eq!(in_book(&mut app, Request::SaveBackup.into()).backup_reason, None);
    }
}
