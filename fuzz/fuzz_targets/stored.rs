//! Any stored text opens a working page, and what can be read is written back unchanged.
#![no_main]

use dawsons_kayles::model::app::{App, Home};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let app = App::new(&[], "", Home::Page(Some(text)));
    assert!(app.problems.is_empty());
    if let Ok(stored) = app.stored {
        assert_eq!(stored.text(), text);
    }
});
