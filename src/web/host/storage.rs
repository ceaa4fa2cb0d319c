//! The browser's storage, which may be refused or full at any moment.

use web_sys::Storage;

use crate::model::stored::{Entry, Stored};

const KEY: &str = "dawsons-kayles";

/// In a sandboxed frame even this throws.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn read() -> Option<String> {
    storage()?.get_item(KEY).ok()?
}

/// Reads again before it writes, so that what another tab has stored since is kept.
pub fn remember(entry: &Entry) -> Option<()> {
    let mut stored = Stored::read(read().as_deref()).ok()?;
    stored.remember(entry);
    storage()?.set_item(KEY, &stored.text()).ok()
}

pub fn forget() -> Option<()> {
    storage()?.remove_item(KEY).ok()
}
