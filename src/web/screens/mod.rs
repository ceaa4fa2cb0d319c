//! One folder or file for each activity: what it shows in, its actions out.

mod explore;
mod learn;
mod marks;
mod play;
mod practice;
mod puzzles;
mod root;
mod shell;
mod teach;

pub use root::Root;
