//! The mark book: its pages on one side, and the open one on the other.

mod storage;
mod table;
mod view;

pub use view::MarksView;
