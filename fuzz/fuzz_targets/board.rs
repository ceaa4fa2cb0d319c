//! Any text is a board that reads back the same, or gets a short message.
#![no_main]

use dawsons_kayles::engine::{BoardSpec, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<BoardSpec>() {
    Ok(spec) => {
        assert_eq!(spec.to_string().parse(), Ok(spec));
        assert!(
            (2..=200).contains(&spec.board(text, Rules::default(), &Default::default()).size())
        );
    }
    Err(error) => assert!(error.to_string().chars().count() < 200),
});
