//! Any text is a code that reads back the same and has values, or gets a short message.
#![no_main]

use dawsons_kayles::engine::{
    Budget,
    octal::{Code, Sequence},
};

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Code>() {
    Ok(code) => {
        assert_eq!(code.to_string().parse().as_ref(), Ok(&code));
        let mut sequence = Sequence::new(code);
        Budget::unlimited(|budget| sequence.extend_to(70, budget));
        assert_eq!(sequence.values().len(), 70);
    }
    Err(error) => assert!(error.to_string().chars().count() < 200),
});
