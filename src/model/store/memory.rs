use super::{Area, Change, Entry, Item, ItemName, Records};

/// What the host is to do to the browser's storage.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Remember(Entry),
    /// Removes both items. The records stay.
    Forget,
    /// Makes the changes in order, and stops at the first that is refused. Only if none is, it
    /// drops the work that they replace.
    Records {
        changes: Vec<Change>,
        replaced_work: Vec<String>,
    },
}

/// What is stored, with what this visit has added even if that could not be saved.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    items: [Item; 2],
    unreadable: [bool; 2],
    /// A save has failed, so this visit knows more than the browser does.
    is_ahead: bool,
    records: Records,
}

impl Memory {
    pub fn lasting(&self) -> &Item {
        &self.items[ItemName::Lasting as usize]
    }

    pub fn work(&self) -> &Item {
        &self.items[ItemName::Work as usize]
    }

    pub fn item(&self, item_name: ItemName) -> &Item {
        &self.items[item_name as usize]
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn is_unreadable(&self) -> bool {
        self.unreadable.contains(&true)
    }

    /// Takes what the browser holds now.
    pub fn load(&mut self, item_name: ItemName, text: Option<&str>) {
        let item = Item::read(text);
        self.unreadable[item_name as usize] = item.is_err();
        if let (Ok(item), false) = (item, self.is_ahead) {
            self.items[item_name as usize] = item;
        }
    }

    /// Takes a record as the browser holds it now.
    pub fn load_record(&mut self, change: Change) {
        self.records.apply(change);
    }

    pub fn clear_browser_records(&mut self) {
        let gone = self.records.iter().filter(|record| record.area == Area::Browser);
        let gone: Vec<Change> = gone.map(|it| Change::remove(it.area, it.name)).collect();
        gone.into_iter().for_each(|change| self.records.apply(change));
    }

    /// The browser would not make these changes.
    pub fn note_refused(&mut self, changes: Vec<Change>) {
        self.records.note_refused(changes);
    }

    /// Makes the change here, and returns what the browser must do to keep it.
    #[must_use]
    pub fn apply(&mut self, write: Write) -> Vec<Write> {
        let mut retried = None;
        match &write {
            Write::Remember(entry) => self.items[entry.item_name() as usize].remember(entry),
            Write::Forget => (self.items, self.unreadable, self.is_ahead) = Default::default(),
            Write::Records { changes, replaced_work }
                if changes.is_empty() && replaced_work.is_empty() =>
            {
                return Vec::new();
            }
            Write::Records { changes, replaced_work } => {
                for change in changes {
                    self.records.apply(change.clone());
                }
                for key in replaced_work {
                    self.items[ItemName::Work as usize].remember(&Entry::Dropped(key.clone()));
                }
                retried = Some(self.records.take_unsaved()).filter(|it| !it.is_empty());
            }
        }
        let retried = retried.map(|changes| Write::Records { changes, replaced_work: Vec::new() });
        [write].into_iter().chain(retried).collect()
    }

    /// Returns whether this is the first save that has failed.
    pub fn note_failure(&mut self) -> bool {
        !std::mem::replace(&mut self.is_ahead, true)
    }
}
