//! Any text is a code that reads back the same and has values, or gets a short message.
#![no_main]

use dawsons_kayles::engine::{
    Budget,
    octal::{Code, Sequence},
};
use dawsons_kayles::model::text::Language;

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Code>() {
    Ok(code) => {
        assert_eq!(code.to_string().parse().as_ref(), Ok(&code));
        let mut sequence = Sequence::new(code);
        Budget::unlimited(|budget| sequence.extend_to(70, budget));
        assert_eq!(sequence.values().len(), 70);
    }
    Err(error) => assert!(Language::english().say(&error.into()).chars().count() < 200),
});
