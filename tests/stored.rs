//! Preferences and progress: the format, and who wins between a link and a preference.

mod common;

use common::driver::*;
use dawsons_kayles::model::{
    app::{Action, App, Event, Home},
    choices::{Opponent, Theme},
    course::{CourseAction, exercise::Answer, lessons::Lesson},
    link::query,
    settings::Name,
    stored::{Entry, Stored},
};

/// Users' browsers hold this. Every later release must read it.
const VERSION_1: &str = "version 1\ntheme=dark\nopponent=easy\nlesson:mex=done";

#[test]
fn version_1_opens_whole() {
    let app = App::new(&[], "", Home::Page(Some(VERSION_1)));
    assert_eq!((app.settings.theme, app.play.opponent()), (Theme::Dark, Opponent::Easy));
    let stored = app.stored;
    assert!(stored.has_finished(Lesson::Mex) && !stored.has_finished(Lesson::Ring));
    assert_eq!(stored.text(), VERSION_1);
}

#[test]
fn unknown_lines_are_kept_and_unknown_values_are_passed_over() {
    let text = "version 1\ntheme=sepia\nsound=on";
    let app = App::new(&[], "", Home::Page(Some(text)));
    assert!(app.problems.is_empty() && app.settings.theme == Theme::Auto);
    let mut stored = app.stored;
    stored.remember(&Entry::Finished(Lesson::Ring));
    assert_eq!(stored.text(), format!("{text}\nlesson:ring=done"));
}

#[test]
fn damaged_and_newer_data_is_unreadable() {
    for text in ["", "{}", "version 2\ntheme=dark", "version 10", "version 1\nthe"] {
        assert!(Stored::read(Some(text)).is_err(), "{text}");
    }
}

#[test]
fn a_link_wins_over_preferences_and_does_not_change_them() {
    let mut app = App::new(&written("theme=auto&board=9"), "", Home::Page(Some(VERSION_1)));
    assert_eq!((app.settings.theme, app.play.opponent()), (Theme::Auto, Opponent::Perfect));
    assert!(app.take_events().is_empty());
    assert!(query(&app.address()).ends_with("&theme=auto"));

    app.apply(Action::Set(Name::Theme, "light".into()));
    assert_eq!(
        app.take_events(),
        [Event::Remember(Entry::Preference(Name::Theme, "light".into()))]
    );
    assert!(!query(&app.address()).contains("theme"));
}

/// Tries every number at each step, and stays on the last.
fn pass_the_mex_lesson(stored: Option<&str>) -> App {
    let mut app = App::new(&written("lesson=mex"), "", Home::Page(stored));
    for _ in 0..3 {
        app.apply(Action::Course(CourseAction::Next));
        for number in 0..8 {
            app.apply(Action::Course(CourseAction::Answer(Answer::Number(number))));
        }
    }
    assert_eq!(app.take_events(), [Event::Remember(Entry::Finished(Lesson::Mex))]);
    app
}

#[test]
fn a_passed_lesson_that_is_still_open_stays_forgotten() {
    for forgetting in [Action::Forget, Action::StoredElsewhere(None)] {
        let mut app = pass_the_mex_lesson(None);
        app.apply(forgetting);
        app.apply(Action::Redraw);
        assert!(app.take_events().iter().all(|event| *event == Event::Forget));
        assert!(!app.stored.has_finished(Lesson::Mex));
    }
}

#[test]
fn progress_lasts_for_the_visit_where_storage_is_unreadable() {
    let app = pass_the_mex_lesson(Some("version 2"));
    assert!(app.is_storage_unreadable && app.stored.has_finished(Lesson::Mex));
}
