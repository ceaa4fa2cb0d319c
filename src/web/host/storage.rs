//! The browser's storage, which may be refused or full at any moment.

use web_sys::Storage;

use crate::model::store::{Item, Write};

const KEY: &str = "dawsons-kayles";

/// In a sandboxed frame even this throws.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn read() -> Option<String> {
    storage()?.get_item(KEY).ok()?
}

/// Reads again before it writes, so that what another tab has stored since is kept.
pub fn write(write: &Write) {
    let written = || match write {
        Write::Forget => storage()?.remove_item(KEY).ok(),
        Write::Remember(entry) => {
            let mut item = Item::read(read().as_deref()).ok()?;
            item.remember(entry);
            storage()?.set_item(KEY, &item.text()).ok()
        }
    };
    written();
}
