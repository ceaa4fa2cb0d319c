//! The things that a person comes to do. Each has its own state, actions, update and screen, and
//! imports from no other.

mod context;
mod event;
pub mod explore;
mod interface;
mod kept_run;
pub mod learn;
mod outbox;
pub mod play;
pub mod practice;
pub mod puzzles;
mod seeds;

pub use context::Context;
pub use event::{Event, GameState};
pub use interface::Activity;
pub use kept_run::{Course, KeptRun};
pub use outbox::{Command, Dialog, Outbox, Request};
pub use seeds::Seeds;
