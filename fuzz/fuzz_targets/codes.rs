//! Any pasted text is marked or refused, and any code in it can be written again.
#![no_main]

use dawsons_kayles::model::{
    activity::teach::TeachAction,
    app::{Action, App},
    homework::{Found, HandIn, Work},
    question::FirstTry,
    settings::Query,
    shell::Surroundings,
};

fn paste(text: &str) {
    let mut app = App::new(Query::parse("view=teach"), Surroundings::default());
    app.update(Action::Teach(TeachAction::Paste(text.into())));
    app.update(Action::Teach(TeachAction::DownloadResults));
    assert!(app.screen().problems.is_empty());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    paste(&String::from_utf8_lossy(bytes));
    // Chance would never pass the check, so the same bytes also make a code that does.
    let [choices, rest @ ..] = bytes else { return };
    let numbers = |one: &[u8]| FirstTry(one.iter().map(|&byte| usize::from(byte % 12)).collect());
    let tries = rest.split(|&byte| byte == b' ').filter(|one| !one.is_empty()).map(numbers);
    let (seed, game, choices) = ("a".into(), String::new(), u16::from(*choices));
    let work = Work::Set { seed, game, number: 1, choices };
    let code = HandIn { work, name: "Ana".into(), attempt: 1, tries: tries.collect() };
    assert_eq!(Found::in_text(&code.code()).codes, [(1, code.clone())]);
    paste(&code.code());
});
