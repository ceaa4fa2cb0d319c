//! Boards to be won against the perfect computer: a ladder of them, and one for each day.

mod daily;
mod ladder;
mod moral;
mod overview;
mod puzzle;
mod screen;
mod state;

pub use overview::{GoOn, ListedChapter, ListedDay, ListedPuzzle, MOST_STARS, Overview};
pub use puzzle::{Puzzle, SEED};
pub use screen::{Centre, PuzzleScreen, PuzzlesScreen, Win};
pub use state::{Puzzles, PuzzlesAction};
