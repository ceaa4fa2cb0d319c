//! The game: the board, one sentence and one bar, and whatever else has been asked for.

mod bar;
mod cards;
mod lead;
mod new_game;
mod replay;
mod view;

pub use bar::PlayMenu;
pub use view::PlayView;
