//! The browser's storage, which may be refused or full at any moment.

use strum::VariantArray;
use web_sys::Storage;

use crate::model::store::{Area, Change, Entry, Item, ItemName};

/// The key of a record is this and its name.
const RECORD: &str = "dawsons-kayles-marks:";

pub fn key(item_name: ItemName) -> &'static str {
    match item_name {
        ItemName::Lasting => "dawsons-kayles",
        ItemName::Work => "dawsons-kayles-work",
    }
}

/// In a sandboxed frame even this throws.
fn storage(area: Area) -> Option<Storage> {
    let window = web_sys::window()?;
    match area {
        Area::Browser => window.local_storage().ok()?,
        Area::Tab => window.session_storage().ok()?,
    }
}

pub fn exists() -> bool {
    storage(Area::Browser).is_some()
}

pub fn read(item_name: ItemName) -> Option<String> {
    storage(Area::Browser)?.get_item(key(item_name)).ok()?
}

/// Reads again before it writes, so that what another tab has stored since is kept.
/// `None` if it could not be done.
pub fn remember(entry: &Entry) -> Option<()> {
    let mut item = Item::read(read(entry.item_name()).as_deref()).ok()?;
    item.remember(entry);
    storage(Area::Browser)?.set_item(key(entry.item_name()), &item.text()).ok()
}

pub fn forget() -> Option<()> {
    ItemName::VARIANTS.iter().try_for_each(|&it| storage(Area::Browser)?.remove_item(key(it)).ok())
}

/// The record under this key as it is now, if the key is one of ours.
pub fn record(area: Area, key: &str) -> Option<Change> {
    let name = key.strip_prefix(RECORD)?.into();
    Some(Change { area, name, text: storage(area)?.get_item(key).ok()?.map(Into::into) })
}

pub fn records() -> Vec<Change> {
    let of_area = |&area: &Area| {
        let keys = storage(area).map(|it| js_sys::Object::keys(&it)).unwrap_or_default();
        keys.into_iter().filter_map(move |key| record(area, &key.as_string()?))
    };
    Area::VARIANTS.iter().flat_map(of_area).collect()
}

/// Makes the changes in order, up to the first that is refused. Returns that one and the rest.
pub fn change_records(changes: Vec<Change>) -> Vec<Change> {
    let make = |Change { area, name, text }: &Change| {
        let (storage, key) = (storage(*area)?, format!("{RECORD}{name}"));
        match text {
            Some(text) => storage.set_item(&key, text).ok(),
            None => storage.remove_item(&key).ok(),
        }
    };
    changes.into_iter().skip_while(|change| make(change).is_some()).collect()
}
