//! Preferences and progress, as the text that the browser keeps.
//!
//! The first line is `version 1`. Each other line is `name=value`: a preference, or
//! `lesson:NAME=done`. Lines that this release does not know are kept as they are.

use crate::model::settings::{Choice, Lesson, Setting};

const HEADER: &str = "version 1";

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
}

fn lesson_key(lesson: Lesson) -> String {
    format!("lesson:{}", lesson.name())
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
        self.0.iter().fold(HEADER.into(), |text, (key, value)| format!("{text}\n{key}={value}"))
    }

    pub fn preference(&self, setting: Setting) -> Option<&str> {
        self.get(setting.name())
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.get(&lesson_key(lesson)).is_some()
    }

    pub fn remember(&mut self, entry: &Entry) {
        let (key, value) = match entry {
            Entry::Preference(setting, value) => (setting.name().into(), value.clone()),
            Entry::Finished(lesson) => (lesson_key(*lesson), "done".into()),
        };
        self.0.retain(|(other, _)| *other != key);
        self.0.push((key, value));
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }
}
