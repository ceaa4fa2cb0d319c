//! Any query opens, and the address that it settles on opens the same way with no complaint.
#![no_main]

use dawsons_kayles::model::{
    app::App,
    settings::{Query, Setting},
    shell::Surroundings,
    text::{Language, Message},
};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let app = App::new(Query::parse(query), Surroundings::default());
    let is_short = |it: &Message| Language::english().say(it).chars().count() < 300 * it.0.len();
    assert!(app.problems().iter().all(is_short));
    let elsewhere = Surroundings { entropy: "other".into(), ..Surroundings::default() };
    let reopened = App::new(Query::parse(&app.address().to_string()), elsewhere);
    // A task with nothing to ask stays as it was given, faults and all.
    if app.address().has(Setting::Task) && !reopened.problems().is_empty() {
        return assert!(!app.problems().is_empty() && reopened.question().is_none());
    }
    assert_eq!(reopened.address(), app.address());
    // A mark or a range that asks for more than there is stays, with its message.
    let fitting = app.address().without(&[Setting::Mark, Setting::Range]);
    let reopened = App::new(fitting, Surroundings::default());
    // A seed that looks like settings gets its message every time.
    assert!(reopened.problems().is_empty() || app.state().seed.contains('='));
});
