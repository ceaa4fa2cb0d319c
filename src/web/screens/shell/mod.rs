//! What surrounds the activities.

mod about;
mod builder;
mod header;
mod inventor;
mod settings;
mod share;

pub use about::About;
pub use header::{HeaderBar, Problems};
pub use inventor::Inventor;
pub use settings::Settings;
pub use share::Share;
