//! Endless sets of ten questions, on screen and on paper.

mod screen;
mod set;
mod state;
mod stored;
mod worksheet;

pub use screen::{PracticeScreen, Score, SetChoices};
pub use set::Set;
pub use state::{Practice, PracticeAction};
pub use worksheet::{Sheet, SheetContent, Worksheet};
