//! Preferences and progress: the format, and who wins between a link and a preference.

use crate::common::driver::*;
use dawsons_kayles::model::{
    activity::{Dialog, Request, learn::LearnScreen},
    app::{Action, App, Content},
    settings::{Lesson, Opponent, Setting, Theme},
    shell::ShellAction,
    store::{Entry, Item, ItemName, Write},
};

/// Users' browsers hold this. Every later release must read it.
const VERSION_1: &str = "version 1\ntheme=dark\nopponent=easy\nlesson:mex=done";

fn theme(app: &App) -> Theme {
    app.screen().appearance.theme
}

fn ticked(app: &mut App) -> Vec<Lesson> {
    configure(app, "view=learn&lesson=");
    let Content::Learn(LearnScreen::List { lessons, .. }) = app.screen().content else {
        panic!("no list")
    };
    lessons.iter().filter(|it| english(&it.label).ends_with('✓')).map(|it| it.lesson).collect()
}

#[test]
fn version_1_opens_whole() {
    let mut app = open_with("", Some(VERSION_1));
    assert_eq!((theme(&app), app.game().opponent()), (Theme::Dark, Opponent::Easy));
    assert_eq!(ticked(&mut app), [Lesson::Mex]);
    assert_eq!(Item::read(Some(VERSION_1)).unwrap().text(), VERSION_1);
}

#[test]
fn unknown_lines_are_kept_and_unknown_values_are_passed_over() {
    let text = "version 1\ntheme=sepia\nsound=on";
    let app = open_with("", Some(text));
    assert!(app.problems().is_empty() && theme(&app) == Theme::Auto);
    let mut item = Item::read(Some(text)).unwrap();
    item.remember(&Entry::Finished(Lesson::Ring));
    assert_eq!(item.text(), format!("{text}\nlesson:ring=done"));
}

#[test]
fn damaged_and_newer_data_is_unreadable() {
    for text in ["", "{}", "version 2\ntheme=dark", "version 10", "version 1\nthe"] {
        assert!(Item::read(Some(text)).is_err(), "{text}");
    }
}

#[test]
fn a_link_wins_over_preferences_and_does_not_change_them() {
    let mut app = open_with("theme=auto&board=9", Some(VERSION_1));
    assert_eq!((theme(&app), app.game().opponent()), (Theme::Auto, Opponent::Perfect));
    assert!(app.clone().take_events().is_empty() && app.take_writes().is_empty());
    assert!(app.address().to_string().ends_with("&theme=auto"));

    choose(&mut app, Setting::Theme, "light");
    assert_eq!(
        app.take_writes(),
        [Write::Remember(Entry::Preference(Setting::Theme, "light".into()))]
    );
    assert!(!app.address().has(Setting::Theme));
}

/// It stays on the last step.
fn pass_the_mex_lesson(stored: Option<&str>) -> App {
    let mut app = open_with("lesson=mex", stored);
    pass(&mut app, 7);
    let mut writes = app.take_writes();
    writes.retain(|write| !matches!(write, Write::Remember(Entry::Work(..))));
    assert_eq!(writes, [Write::Remember(Entry::Finished(Lesson::Mex))]);
    app
}

#[test]
fn a_passed_lesson_that_is_still_open_stays_forgotten() {
    for forgetting in [ShellAction::Forget, ShellAction::StoredElsewhere(ItemName::Lasting, None)] {
        let mut app = pass_the_mex_lesson(None);
        app.update(Action::Shell(forgetting));
        go_on(&mut app);
        assert!(app.take_writes().iter().all(|write| *write == Write::Forget));
        assert_eq!(ticked(&mut app), []);
    }
}

#[test]
fn forgetting_puts_every_preference_back_and_the_opponent_too() {
    let mut app = open_with("", Some(VERSION_1));
    app.update(Action::Shell(ShellAction::Forget));
    assert_eq!((theme(&app), app.game().opponent()), (Theme::Auto, Opponent::Perfect));
    assert_eq!(app.take_writes(), [Write::Forget]);
}

/// The dialog says which are kept.
#[test]
fn just_the_preferences_that_settings_names_are_kept() {
    let mut app = open("");
    ask(&mut app, Request::Open(Dialog::Settings));
    let Content::Settings(dialog) = app.screen().content else { panic!("no settings") };
    let claim = english(&dialog.kept.unwrap()).to_lowercase();
    for menu in dialog.menus {
        let mut app = open("");
        choose(&mut app, menu.setting, &menu.choices[1].action);
        let is_kept = |write: &Write| matches!(write, Write::Remember(Entry::Preference(..)));
        let (kept, _) = claim.split_once('.').unwrap();
        let is_named =
            kept.contains(english(&menu.label).to_lowercase().rsplit(' ').next().unwrap());
        assert_eq!(app.take_writes().iter().any(is_kept), is_named, "{:?}", menu.setting);
    }
}

#[test]
fn progress_lasts_for_the_visit_where_storage_is_unreadable() {
    let mut app = pass_the_mex_lesson(Some("version 2"));
    assert_eq!(ticked(&mut app), [Lesson::Mex]);
    ask(&mut app, Request::Open(Dialog::Settings));
    let Content::Settings(settings) = app.screen().content else { panic!("no settings") };
    assert!(english(&settings.kept.unwrap()).contains("left alone"));
}
