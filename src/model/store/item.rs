//! The text that the browser keeps.
//!
//! The first line is `version 1`, and each other is `key=value`. Lines that this release does not
//! know are kept as they are. docs/reference.md lists the keys.

use std::collections::HashMap;

use strum::VariantArray;

use crate::model::settings::{Choice, Lesson, PuzzleName, Setting, Value};

const HEADER: &str = "version 1";
/// Only the latest games keep their count of help. All other work is kept for good.
const MOST_TALLIES: usize = 100;

/// Which of the two items in the browser's storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ItemName {
    /// Preferences, and what has been finished.
    Lasting,
    /// What is under way. It changes often, so it is kept apart.
    Work,
}

/// The keys and values of one item, the oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item(Vec<(String, String)>);

/// The text is damaged, or from a newer release. It must be left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// One thing to remember.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Preference(Setting, String),
    Finished(Lesson),
    /// The most that a puzzle has earned.
    Stars(PuzzleName, usize),
    /// A ring of this size has been won against the perfect opponent.
    WonRing(usize),
    /// Its key, which is `kind:name`, and its fields.
    Work(String, String),
    /// The same for a game's count of help, which is not worth a message if it cannot be saved.
    Tally(String, String),
    /// The key of work that is no longer wanted.
    Dropped(String),
    /// The keys and values of a backup. They replace nothing, but for fewer stars.
    Merged(ItemName, Vec<(String, String)>),
}

impl Entry {
    pub fn item_name(&self) -> ItemName {
        match self {
            Self::Preference(..) | Self::Finished(_) | Self::Stars(..) | Self::WonRing(_) => {
                ItemName::Lasting
            }
            Self::Work(..) | Self::Tally(..) | Self::Dropped(_) => ItemName::Work,
            Self::Merged(item_name, _) => *item_name,
        }
    }
}

fn lesson_key(lesson: Lesson) -> String {
    format!("lesson:{}", lesson.name())
}

fn puzzle_key(puzzle: PuzzleName) -> String {
    format!("puzzle:{}", puzzle.write())
}

impl Item {
    pub fn read(text: Option<&str>) -> Result<Self, Unreadable> {
        let mut lines = text.unwrap_or(HEADER).split('\n');
        if lines.next() != Some(HEADER) {
            return Err(Unreadable);
        }
        let entry =
            |line: &str| line.split_once('=').map(|(key, value)| (key.into(), value.into()));
        lines.map(entry).collect::<Option<_>>().map(Self).ok_or(Unreadable)
    }

    pub fn text(&self) -> String {
        self.0.iter().fold(HEADER.into(), |text, (key, value)| text + "\n" + key + "=" + value)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    /// The oldest first.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.get(&lesson_key(lesson)).is_some()
    }

    pub fn stars(&self, puzzle: PuzzleName) -> usize {
        self.get(&puzzle_key(puzzle)).and_then(|stars| stars.parse().ok()).unwrap_or(0).min(3)
    }

    pub fn won_rings(&self) -> impl Iterator<Item = usize> {
        self.of_kind("ring").filter_map(|(size, _)| size.parse().ok())
    }

    /// The latest first.
    pub fn won_puzzles(&self) -> impl Iterator<Item = PuzzleName> {
        self.of_kind("puzzle").filter_map(|(name, _)| PuzzleName::read(name).ok())
    }

    /// The names and values of one kind of entry, the latest first.
    pub fn of_kind<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let named = move |(key, value): &'a (String, String)| {
            Some((key.strip_prefix(kind)?.strip_prefix(':')?, value.as_str()))
        };
        self.0.iter().rev().filter_map(named)
    }

    pub fn remember(&mut self, entry: &Entry) {
        let (key, value) = match entry.clone() {
            Entry::Preference(setting, value) => (setting.name().into(), value),
            Entry::Finished(lesson) => (lesson_key(lesson), "done".into()),
            Entry::Stars(puzzle, stars) => (puzzle_key(puzzle), stars.to_string()),
            Entry::WonRing(size) => (format!("ring:{size}"), "won".into()),
            Entry::Work(key, value) | Entry::Tally(key, value) => (key, value),
            Entry::Dropped(key) => return self.0.retain(|(other, _)| *other != key),
            Entry::Merged(item_name, lines) => return self.merge(item_name, lines),
        };
        self.0.retain(|(other, _)| *other != key);
        let kind = key.split_once(':').filter(|_| matches!(entry, Entry::Tally(..)));
        let oldest = kind.and_then(|(kind, _)| {
            self.of_kind(kind).nth(MOST_TALLIES - 1).map(|(name, _)| format!("{kind}:{name}"))
        });
        self.0.retain(|(other, _)| Some(other) != oldest.as_ref());
        self.0.push((key, value));
    }

    /// What is new here goes first, so that it is not taken for the latest work.
    fn merge(&mut self, item_name: ItemName, lines: Vec<(String, String)>) {
        let mut incoming: HashMap<&str, &str> =
            lines.iter().map(|(key, value)| (&**key, &**value)).collect();
        for (key, value) in &mut self.0 {
            let is_stars = item_name == ItemName::Lasting && key.starts_with("puzzle:");
            if let Some(more) =
                incoming.remove(key.as_str()).filter(|it| is_stars && **it > **value)
            {
                *value = more.into();
            }
        }
        let new = lines.iter().filter(|(key, _)| incoming.remove(key.as_str()).is_some());
        self.0.splice(..0, new.cloned().collect::<Vec<_>>());
    }
}
