//! Preferences and lesson progress, as the text that the browser keeps.
//!
//! The first line is `version 1`. Each other line is `name=value`: a preference, or
//! `lesson:NAME=done`. Lines that this release does not know are kept as they are.

use super::{choices::Choice, course::lessons::Lesson, settings::Name};

const HEADER: &str = "version 1";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored(Vec<(String, String)>);

/// The text is damaged, or from a newer release. It must be left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// One thing to remember.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Preference(Name, String),
    Finished(Lesson),
}

fn lesson_key(lesson: Lesson) -> String {
    format!("lesson:{}", lesson.name())
}

impl Stored {
    pub fn read(text: Option<&str>) -> Result<Self, Unreadable> {
        let mut lines = text.unwrap_or(HEADER).split('\n');
        if lines.next() != Some(HEADER) {
            return Err(Unreadable);
        }
        let mut entries = Vec::new();
        for line in lines {
            let (name, value) = line.split_once('=').ok_or(Unreadable)?;
            entries.push((name.into(), value.into()));
        }
        Ok(Self(entries))
    }

    pub fn text(&self) -> String {
        self.0.iter().fold(HEADER.into(), |text, (name, value)| format!("{text}\n{name}={value}"))
    }

    pub fn preference(&self, name: Name) -> Option<&str> {
        self.get(name.text())
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.get(&lesson_key(lesson)).is_some()
    }

    pub fn remember(&mut self, entry: &Entry) {
        let (key, value) = match entry {
            Entry::Preference(name, value) => (name.text().into(), value.clone()),
            Entry::Finished(lesson) => (lesson_key(*lesson), "done".into()),
        };
        self.0.retain(|(name, _)| *name != key);
        self.0.push((key, value));
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }
}
