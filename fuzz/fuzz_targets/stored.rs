//! Any stored text opens a working page, and what can be read is written back unchanged.
#![no_main]

use dawsons_kayles::model::{app::App, settings::Query, shell::Surroundings, store::Item};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for link in [
        "",
        "view=practice",
        "lesson=mirror",
        "lesson=p-and-n",
        "table=blank",
        "view=teach",
        "view=marks",
    ] {
        let stored = [Some(text.into()), Some(text.into())];
        let app = App::new(Query::parse(link), Surroundings { stored, ..Surroundings::default() });
        assert!(app.screen().problems.is_empty());
    }
    if let Ok(item) = Item::read(Some(text)) {
        assert_eq!(item.text(), text);
    }
});
