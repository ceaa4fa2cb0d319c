//! A teacher's tasks and hand-ins. Each record is an item of its own in the browser's storage, so
//! two tabs that add records at the same moment cannot overwrite each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use strum::VariantArray;

/// Which of the browser's two storages has a record, and so how long it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Area {
    /// From one visit to the next, for whoever uses this browser.
    Browser,
    /// Until this tab is closed.
    Tab,
}

/// Saves a record, or removes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub area: Area,
    pub name: String,
    /// `None` removes it.
    pub text: Option<Rc<str>>,
}

impl Change {
    pub fn put(area: Area, name: impl Into<String>, text: impl Into<Rc<str>>) -> Self {
        Self { area, name: name.into(), text: Some(text.into()) }
    }

    pub fn remove(area: Area, name: impl Into<String>) -> Self {
        Self { area, name: name.into(), text: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct StoredRecord<'a> {
    pub area: Area,
    pub name: &'a str,
    pub text: &'a Rc<str>,
}

#[derive(Clone, Debug, Default)]
pub struct Records {
    texts: BTreeMap<(Area, String), Rc<str>>,
    /// Those that the browser would not take. They last for this visit.
    unsaved: BTreeSet<(Area, String)>,
    revision: u64,
}

impl Records {
    /// It differs after every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn get(&self, area: Area, name: &str) -> Option<&Rc<str>> {
        self.texts.get(&(area, name.into()))
    }

    /// In either area.
    pub fn has(&self, name: &str) -> bool {
        Area::VARIANTS.iter().any(|&area| self.get(area, name).is_some())
    }

    pub fn iter(&self) -> impl Iterator<Item = StoredRecord<'_>> {
        self.texts.iter().map(|((area, name), text)| StoredRecord { area: *area, name, text })
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn apply(&mut self, Change { area, name, text }: Change) {
        let key = (area, name);
        self.unsaved.remove(&key);
        match text {
            Some(text) => self.texts.insert(key, text),
            None => self.texts.remove(&key),
        };
        self.revision += 1;
    }

    pub(super) fn note_refused(&mut self, changes: Vec<Change>) {
        let keys = changes.into_iter().map(|change| (change.area, change.name));
        self.unsaved.extend(keys.filter(|key| self.texts.contains_key(key)));
    }

    /// The saves to try again, now that there may be room.
    pub(super) fn take_unsaved(&mut self) -> Vec<Change> {
        let again = |key: (Area, String)| {
            Some(Change { text: Some(self.texts.get(&key)?.clone()), area: key.0, name: key.1 })
        };
        std::mem::take(&mut self.unsaved).into_iter().filter_map(again).collect()
    }
}
