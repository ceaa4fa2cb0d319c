//! Any query opens, and the address that it settles on opens the same way with no complaint.
#![no_main]

use dawsons_kayles::model::{app::App, settings::Query, shell::Surroundings, text::Language};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let app = App::new(Query::parse(query), Surroundings::default());
    assert!(app.problems().iter().all(|it| Language::english().say(it).chars().count() < 300));
    let elsewhere = Surroundings { entropy: "other".into(), ..Surroundings::default() };
    let reopened = App::new(Query::parse(&app.address().to_string()), elsewhere);
    assert_eq!((reopened.address(), reopened.problems()), (app.address(), Vec::new()));
});
