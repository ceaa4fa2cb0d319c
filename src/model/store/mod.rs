//! What the browser keeps from one visit to the next.

mod fields;
mod item;
mod memory;
mod records;

pub use fields::Fields;
pub use item::{Entry, Item, ItemName, Unreadable};
pub use memory::{Memory, Write};
pub use records::{Area, Change, Records, StoredRecord};
