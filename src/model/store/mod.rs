//! What the browser keeps from one visit to the next.

mod item;
mod memory;

pub use item::{Entry, Item, Unreadable};
pub use memory::{Memory, Write};
