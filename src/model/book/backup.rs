//! One file that holds all that the browser keeps. docs/reference.md gives the format.

use super::{
    RecordKind, WhoseComputer,
    stored::{self, digest},
};
use crate::engine::sorting::sort_by_key;
use crate::model::{
    store::{Area, Change, Entry, ItemName, Memory, Records},
    text::{Message, message},
};

/// More than any browser's storage holds.
pub const MOST_BACKUP_BYTES: usize = 12_000_000;
const HEADER: &str = "dawsons-kayles backup ";
const VERSION: u32 = 1;
const FOOTER: &str = "end ";
const SHELVES: [(&str, ItemName); 2] = [("progress", ItemName::Lasting), ("work", ItemName::Work)];
const RECORD: &str = "marks";
/// The record that says which hand-ins the last backup had.
const LAST_BACKUP: &str = "backup";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupFault {
    TooLarge,
    NotABackup,
    Newer,
    Damaged,
}

impl BackupFault {
    pub fn message(self) -> Message {
        let cause = match self {
            Self::TooLarge => message!(backup_too_large, most = MOST_BACKUP_BYTES / 1_000_000),
            Self::NotABackup => message!(backup_not_one),
            Self::Newer => message!(backup_newer),
            Self::Damaged => message!(backup_damaged),
        };
        cause.then(message!(backup_nothing_changed))
    }
}

/// A backup file. Each of its lines has a part, a key and a value.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup(Vec<[String; 3]>);

impl Backup {
    pub fn of(memory: &Memory) -> Self {
        let items = SHELVES.into_iter().flat_map(|(part, item_name)| {
            memory.item(item_name).lines().map(move |(key, value)| [part, key, value])
        });
        let records =
            memory.records().iter().filter(|record| RecordKind::of(record.name).is_some());
        let lines = items.chain(records.map(|record| [RECORD, record.name, &**record.text]));
        Self(lines.map(|line| line.map(Into::into)).collect())
    }

    pub fn text(&self) -> String {
        let line = |[part, key, value]: &[String; 3]| format!("{part} {key}={value}");
        let lines: Vec<String> = self.0.iter().map(line).collect();
        let body = squeezed(lines.iter().flat_map(|line| line.lines())).join("\n");
        format!("{HEADER}{VERSION}\n{body}\n{FOOTER}{}\n", digest(&body))
    }

    /// Line endings, blank lines and spaces around a line make no difference.
    pub fn read(text: &str) -> Result<Self, BackupFault> {
        if text.len() > MOST_BACKUP_BYTES {
            return Err(BackupFault::TooLarge);
        }
        let lines = squeezed(text.split(['\r', '\n']));
        let version = lines.first().and_then(|first| first.strip_prefix(HEADER));
        match version.ok_or(BackupFault::NotABackup)?.parse() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(BackupFault::Newer),
            _ => return Err(BackupFault::Damaged),
        }
        let [_, body @ .., last] = lines.as_slice() else { return Err(BackupFault::Damaged) };
        let parts = |line: &&str| {
            let (part, entry) = line.split_once(' ')?;
            let (key, value) = entry.split_once('=')?;
            Some([part, key, value].map(Into::into))
        };
        let is_whole = last.strip_prefix(FOOTER) == Some(&digest(&body.join("\n")));
        let lines = is_whole.then(|| body.iter().map(parts).collect()).flatten();
        lines.map(Self).ok_or(BackupFault::Damaged)
    }

    /// What it adds to the memory. Where both have a thing the memory's stays, but for more stars.
    pub fn merging(self, memory: &Memory) -> (Vec<Entry>, Vec<Change>) {
        let (mut entries, mut changes) = (Vec::new(), Vec::new());
        let (records, keeping) = (memory.records(), WhoseComputer::of(memory.records()));
        for [part, key, value] in self.0 {
            if let Some(&(_, item_name)) = SHELVES.iter().find(|(name, _)| *name == part) {
                entries.push((item_name, key, value));
            } else if let Some(kind) = RecordKind::of(&key).filter(|_| !records.has(&key)) {
                changes.push(Change::put(keeping.area(kind), key, value));
            }
        }
        let merged = SHELVES.into_iter().filter_map(|(_, item_name)| {
            let lines = entries.iter().filter(|(other, ..)| *other == item_name);
            let lines: Vec<_> = lines.map(|(_, key, value)| (key.clone(), value.clone())).collect();
            (!lines.is_empty()).then_some(Entry::Merged(item_name, lines))
        });
        (merged.collect(), changes)
    }

    /// Whether some hand-in has come or gone since the last backup.
    pub fn is_due(records: &Records) -> bool {
        let note = Self::note(records);
        RecordKind::Codes.records(records).next().is_some()
            && records.get(note.area, &note.name) != note.text.as_ref()
    }

    /// Notes that every hand-in is now in a backup.
    pub fn note(records: &Records) -> Change {
        let mut names: Vec<&str> =
            RecordKind::Codes.records(records).map(|record| record.name).collect();
        sort_by_key(&mut names, |&it| it);
        let fields = stored::fields().with("of", digest(&names.concat()));
        Change::put(Area::Browser, LAST_BACKUP, fields.to_string())
    }
}

fn squeezed<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    lines.map(str::trim).filter(|line| !line.is_empty()).collect()
}
