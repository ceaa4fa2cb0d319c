use super::{Entry, Item, Shelf};

/// What the host is to do to the browser's storage.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Remember(Entry),
    Forget,
}

/// What is stored, with what this visit has added even if that could not be saved.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    items: [Item; 2],
    unreadable: [bool; 2],
    /// A save has failed, so this visit knows more than the browser does.
    is_ahead: bool,
    writes: Vec<Write>,
}

impl Memory {
    pub fn lasting(&self) -> &Item {
        &self.items[Shelf::Lasting as usize]
    }

    pub fn work(&self) -> &Item {
        &self.items[Shelf::Work as usize]
    }

    pub fn is_unreadable(&self) -> bool {
        self.unreadable.contains(&true)
    }

    /// Takes what the browser holds now.
    pub fn load(&mut self, shelf: Shelf, text: Option<&str>) {
        let item = Item::read(text);
        self.unreadable[shelf as usize] = item.is_err();
        if let (Ok(item), false) = (item, self.is_ahead) {
            self.items[shelf as usize] = item;
        }
    }

    /// Returns whether this is the first save that has failed.
    pub fn note_failure(&mut self) -> bool {
        !std::mem::replace(&mut self.is_ahead, true)
    }

    pub fn remember(&mut self, entry: Entry) {
        self.items[entry.shelf() as usize].remember(&entry);
        self.writes.push(Write::Remember(entry));
    }

    pub fn forget(&mut self) {
        *self = Self { writes: vec![Write::Forget], ..Self::default() };
    }

    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }
}
