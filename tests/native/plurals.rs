//! Each language chooses its plural forms as Unicode's CLDR does.

use dawsons_kayles::model::text::{Argument, Language, Message, Sentence};

/// The form that a whole number takes, from CLDR's table of plural rules.
fn form(language: &str, n: u64) -> &'static str {
    match (language, n % 100) {
        ("en" | "de" | "es", _) if n == 1 => "one",
        ("fr", _) if n <= 1 => "one",
        ("en" | "de" | "es" | "fr", _) => "other",
        ("uk", 11..=14) => "many",
        ("uk", _) if n % 10 == 1 => "one",
        ("uk", _) if (2..=4).contains(&(n % 10)) => "few",
        ("uk", _) => "many",
        ("ar", _) if n <= 2 => ["zero", "one", "two"][n as usize],
        ("ar", 3..=10) => "few",
        ("ar", 11..) => "many",
        ("ar", _) => "other",
        _ => panic!("add the rule of {language}"),
    }
}

#[test]
fn numbers_of_one_form_get_the_same_words() {
    for language in Language::all() {
        let words = |count: u64| {
            let arguments = vec![("count", count.into()), ("answer", Argument::from("P"))];
            let said = language
                .say_unmarked(&Message(vec![Sentence { key: "results_answered", arguments }]));
            said.replace(&count.to_string(), "#")
        };
        let form = |n| form(language.code(), n);
        for count in 1..1000 {
            let first = (1..).find(|&other| form(other) == form(count)).unwrap();
            assert_eq!(words(count), words(first), "{} {count}", language.code());
        }
        assert_ne!(words(1), words(5));
    }
    let arabic = |count: u64| {
        let arguments = vec![("count", count.into()), ("answer", Argument::from("P"))];
        Language::find("ar")
            .unwrap()
            .say(&Message(vec![Sentence { key: "results_answered", arguments }]))
            .replace(&count.to_string(), "#")
    };
    assert!(arabic(105) != arabic(100) && arabic(105) != arabic(115));
}
