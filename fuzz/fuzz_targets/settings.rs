//! Any query opens, and the address that it settles on opens the same way with no complaint.
#![no_main]

use dawsons_kayles::model::{
    app::{App, Home},
    settings::{Name, Written},
};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let written: Written =
        pairs.filter_map(|(name, value)| Some((Name::read(name)?, value.into()))).collect();
    let app = App::new(&written, "", Home::Page(None));
    assert!(app.problems.iter().all(|problem| problem.message.chars().count() < 300));
    let reopened = App::new(&app.address(), "other", Home::Page(None));
    assert_eq!((reopened.address(), reopened.problems), (app.address(), Vec::new()));
});
