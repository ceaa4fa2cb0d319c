//! Draws the model. Views read the app and send actions; they decide nothing.

mod about;
mod board;
mod controls;
mod focus;
mod keys;
mod play;
mod root;
mod settings;
mod widgets;

pub use keys::shortcut;
pub use root::{Root, RootProps};
pub use widgets::Sender;
