//! The ladder of puzzles, or one of them.

mod ladder;
mod view;

pub use view::PuzzlesView;
