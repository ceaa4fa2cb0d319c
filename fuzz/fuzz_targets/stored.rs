//! Any stored text opens a working page, and what can be read is written back unchanged.
#![no_main]

use dawsons_kayles::model::{app::App, settings::Query, shell::Surroundings, store::Item};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let surroundings = Surroundings { stored: Some(text.into()), ..Surroundings::default() };
    assert!(App::new(Query::default(), surroundings).problems().is_empty());
    if let Ok(item) = Item::read(Some(text)) {
        assert_eq!(item.text(), text);
    }
});
