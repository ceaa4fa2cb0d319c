use super::{Entry, Item};

/// What the host is to do to the browser's storage.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Remember(Entry),
    Forget,
}

/// What is stored, with what this visit has added even if that could not be saved.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    item: Item,
    is_unreadable: bool,
    writes: Vec<Write>,
}

impl Memory {
    pub fn item(&self) -> &Item {
        &self.item
    }

    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    /// Takes what the browser holds now.
    pub fn load(&mut self, text: Option<&str>) {
        let item = Item::read(text);
        self.is_unreadable = item.is_err();
        self.item = item.unwrap_or_default();
    }

    pub fn remember(&mut self, entry: Entry) {
        self.item.remember(&entry);
        self.writes.push(Write::Remember(entry));
    }

    pub fn forget(&mut self) {
        self.load(None);
        self.writes.push(Write::Forget);
    }

    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }
}
