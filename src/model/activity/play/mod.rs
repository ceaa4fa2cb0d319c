//! A game against the computer or a friend.

mod action;
mod activity;
mod analysis;
mod configure;
mod controls;
mod hint;
mod kept;
mod result;
mod review;
mod screen;
mod start;
mod state;
mod update;
mod why;

pub use action::{KeyPress, PlayAction, Start};
pub use analysis::{AnalysisCard, Layers};
pub use controls::{Choices, GameButtons, Help, MainControls, SetUpControls, SizeControl};
pub use hint::Hint;
pub use result::ResultCard;
pub use review::{Moment, Review};
pub use screen::{BoardButton, GameScreen, Lead, ListedMove, PlayScreen};
pub use state::Play;
