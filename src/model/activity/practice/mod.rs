//! A teacher's task, or else endless sets of ten questions.

mod assigned_work;
mod chosen_set;
mod given_task;
mod screen;
mod state;

pub use screen::{PracticeScreen, Score, SetChoices};
pub use state::{Practice, PracticeAction, Restart};
