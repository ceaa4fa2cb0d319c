//! Any stored text opens a working page, and what can be read is written back unchanged.
#![no_main]

use dawsons_kayles::model::app::{App, Home};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let app = App::new(&[], "", Home::Page(Some(text)));
    assert!(app.problems.is_empty());
    if !app.is_storage_unreadable {
        assert_eq!(app.stored.text(), text);
    }
});
