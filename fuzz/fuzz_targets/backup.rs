//! Any file is merged or refused. A refusal changes nothing, and what is merged can be saved again.
#![no_main]

use crc::{CRC_64_XZ, Crc};
use dawsons_kayles::{
    engine::Budget,
    model::{
        activity::{Command, Download, Effect, Request},
        app::{Action, App},
        book::Backup,
        settings::Query,
        shell::Surroundings,
    },
};

fn open(text: &str) {
    let mut app = App::new(Query::parse("view=marks"), Surroundings::default());
    app.update(Action::Shell(Request::OpenBackup(Some(text.into())).into()));
    let has_saved = app.take_effects().iter().any(|it| matches!(it, Effect::Save(_)));
    assert!(Backup::read(text).is_ok() || !has_saved);
    // A task in it may ask for a long misère search.
    app.think(&mut Budget(50_000)).ok();
    assert!(app.screen().notice.is_some());
    app.update(Action::Shell(Request::SaveBackup.into()));
    let file = app.take_effects().into_iter().find_map(|effect| match effect {
        Effect::Command(Command::Download(Download::Text { text, .. })) => Some(text),
        _ => None,
    });
    let text = &file.expect("a file");
    assert!(Backup::read(text).is_ok());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    open(text);
    // Chance would never pass the check, so the same text also makes a file that does.
    let sum = Crc::<u64>::new(&CRC_64_XZ).checksum(text.as_bytes());
    open(&format!("dawsons-kayles backup 1\n{text}\nend {sum:016x}\n"));
});
