//! The game: the board, with the rules, controls, result and analysis beside it.

mod cards;
mod controls;
mod view;

pub use view::PlayView;
