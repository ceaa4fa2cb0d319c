//! Saving and opening a backup, from Settings or the mark book.

use crate::model::{
    activity::{Download, Outbox, Request},
    book::{Backup, BackupFault, RecordKind, WhoseComputer},
    store::{Area, Memory},
    text::{Message, message},
};
use time::Date;

pub fn save(memory: &Memory, today: Option<Date>, outbox: &mut Outbox) {
    let text = Backup::of(memory).text();
    if Backup::is_due(memory.records()) {
        outbox.change_records(vec![Backup::note(memory.records())]);
    }
    let day = today.map(|day| format!("-{day}")).unwrap_or_default();
    let name = format!("dawsons-kayles-backup{day}.txt");
    outbox.ask(Request::download(Download::Text { name, text }));
}

/// `None` is a file that was too large to read. Returns what to say of it.
pub fn open(text: Option<&str>, memory: &Memory, outbox: &mut Outbox) -> Message {
    let (entries, changes) = match text.map_or(Err(BackupFault::TooLarge), Backup::read) {
        Ok(backup) => backup.merging(memory),
        Err(fault) => return fault.message(),
    };
    let has_marks_for_tab = WhoseComputer::of(memory.records()) == WhoseComputer::Unasked
        && changes.iter().any(|it| it.area == Area::Tab && RecordKind::of(&it.name).is_some());
    for entry in entries {
        outbox.remember(entry);
    }
    outbox.change_records(changes);
    message!(backup_opened).then(has_marks_for_tab.then(|| message!(backup_marks_wait)))
}
