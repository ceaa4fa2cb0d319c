//! The mark book: hand-ins go in, and each class's marks come out.

mod report;
mod screen;
mod state;
mod table;

pub use report::ReportScreen;
pub use screen::{BookScreen, MarksScreen, PageCard, Storage};
pub use state::{Deletion, Marks, MarksAction};
pub use table::{Column, HardestCard, Table};
