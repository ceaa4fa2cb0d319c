//! A game against the computer or a friend.

mod action;
mod activity;

mod analysis;

mod controls;
mod dealer;
mod kept_tally;
mod new_game;
mod numbers;
mod panels;
mod replay;
mod result;
mod review;
mod rings;
mod screen;
mod second_try;
mod stage;
mod state;
mod why;

pub use action::{KeyPress, PlayAction, ReplayAction, Start};
pub use analysis::{AnalysisCard, Layers};
pub use controls::{Bar, BarItem, MenuItem, SizeControl};
pub use new_game::NewGameScreen;
pub use replay::{ReplayMode, ReplayScreen, ReplayStep};
pub use result::ResultCard;
pub use review::{Moment, Review};
pub use rings::{ListedRing, RingProgress, ring_to_try};
pub use screen::{BoardButton, GameScreen, Lead, ListedMove, PlayScreen};
pub use stage::RETRY_PAGE;
pub use state::Play;
pub use why::Why;
