//! Any pasted text is marked or refused, and any code in it can be written again.
#![no_main]

use dawsons_kayles::{
    engine::Budget,
    model::{
        activity::marks::MarksAction,
        app::{Action, App},
        homework::{Envelope, Find, Finder, HandIn, WorkId},
        question::FirstTry,
        settings::Query,
        shell::Surroundings,
    },
};

fn paste(text: &str) {
    let mut app = App::new(Query::parse("view=marks"), Surroundings::default());
    for action in [MarksAction::Paste(text.into()), MarksAction::DownloadCsv, MarksAction::Undo] {
        app.update(Action::Marks(action));
        // A pasted link may ask for a long misère search.
        app.think(&mut Budget(50_000)).ok();
        assert!(app.screen().problems.is_empty());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    paste(&String::from_utf8_lossy(bytes));
    // Chance would never pass the check, so the same bytes also make a code that does.
    let [choices, rest @ ..] = bytes else { return };
    let numbers = |one: &[u8]| FirstTry(one.iter().map(|&byte| usize::from(byte % 12)).collect());
    let tries = rest.split(|&byte| byte == b' ').filter(|one| !one.is_empty()).map(numbers);
    let (seed, game, choices) = ("a".into(), String::new(), u16::from(*choices));
    let (work, envelope) = (WorkId::Set { seed, game, number: 1, choices }, Envelope::default());
    let code = HandIn { work, name: "Ana".into(), attempt: 1, tries: tries.collect(), envelope };
    assert_eq!(Finder::all(&code.code()).collect::<Vec<_>>(), [Find::Code(code.clone())]);
    paste(&code.code());
});
