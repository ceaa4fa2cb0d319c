//! Holds the activities and the shell, and passes routes, actions and requests among them.

mod activities;
mod requests;
mod routing;
mod screen;
mod state;
mod visit;

pub use activities::{Action, Content};
pub use screen::Screen;
pub use state::App;
pub use visit::Visit;
