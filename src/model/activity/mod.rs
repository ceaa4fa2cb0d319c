//! The things that a person comes to do. Each has its own state, actions, update and screen, and
//! imports from no other.

mod context;
mod effect;
mod event;
pub mod explore;
mod grade;
mod hand_in;
mod interface;
mod kept_run;
pub mod learn;
mod location;
pub mod marks;
mod outbox;
pub mod play;
pub mod practice;
mod projector;
pub mod puzzles;
mod seeds;
pub mod teach;

pub use context::Context;
pub use effect::{Alarm, Command, Download, Effect};
pub use event::{Event, GameState};
pub use grade::{Grade, Receipt};
pub use hand_in::HandInScreen;
pub use interface::{Activity, ActivityScreen, InPlay, RuleChoice, Shareable, Subject};
pub use kept_run::{KeptRun, RunPlan, update_run};
pub use location::Location;
pub use outbox::{Dialog, Outbox, Request};
pub use projector::{Projector, ProjectorAction, ProjectorScreen};
pub use seeds::Seeds;
