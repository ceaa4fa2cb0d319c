//! A game against the computer or a friend.

mod action;
mod activity;
mod analysis;
mod configure;
mod controls;
mod kept;
mod numbers;
mod result;
mod review;
mod screen;
mod start;
mod state;
mod update;
mod why;

pub use action::{KeyPress, PlayAction, Start};
pub use analysis::{AnalysisCard, Layers};
pub use controls::{Bar, Help, MenuItem, SizeControl};
pub use result::ResultCard;
pub use review::{Moment, Review};
pub use screen::{BoardButton, GameScreen, Lead, ListedMove, PlayScreen};
pub use state::Play;
pub use why::Why;
