//! The browser's storage, which may be refused or full at any moment.

use strum::VariantArray;
use web_sys::Storage;

use crate::model::store::{Item, Shelf, Write};

pub fn key(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Lasting => "dawsons-kayles",
        Shelf::Work => "dawsons-kayles-work",
    }
}

/// In a sandboxed frame even this throws.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn read(shelf: Shelf) -> Option<String> {
    storage()?.get_item(key(shelf)).ok()?
}

/// Reads again before it writes, so that what another tab has stored since is kept.
/// `None` if it could not be done.
pub fn write(write: &Write) -> Option<()> {
    match write {
        Write::Forget => {
            Shelf::VARIANTS.iter().try_for_each(|&it| storage()?.remove_item(key(it)).ok())
        }
        Write::Remember(entry) => {
            let mut item = Item::read(read(entry.shelf()).as_deref()).ok()?;
            item.remember(entry);
            storage()?.set_item(key(entry.shelf()), &item.text()).ok()
        }
    }
}
