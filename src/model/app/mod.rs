//! Holds the activities, knows which is showing, and routes actions and requests among them.

mod activities;
mod routing;
mod screen;
mod state;
mod visit;

pub use screen::{Content, Screen};
pub use state::{Action, App};
pub use visit::Visit;
