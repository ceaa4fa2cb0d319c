//! The lessons, and the list of them.

mod lessons;
mod screen;
mod script;
mod state;

pub use lessons::steps;
pub use screen::{LearnScreen, LessonEnd, ListedLesson};
pub use state::{Learn, LearnAction, LearnPage};
