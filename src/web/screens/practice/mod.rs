//! A set of questions, on screen and on paper.

mod view;
mod worksheet;

pub use view::PracticeView;
pub use worksheet::WorksheetView;
