//! What surrounds the activities: the header, the dialogs, and a person's preferences.

mod appearance;
mod backup;
mod builder;
mod colours;
mod gradebook;
mod header;
mod height;
mod inventor;
mod location;
mod package;
mod refusal;
pub mod scorm;
mod settings_dialog;
mod share;
mod share_choices;
mod shared;
mod snippet;
mod state;

pub use appearance::Appearance;
pub use builder::{Builder, Takeaway};
pub use colours::{Colour, Colours};
pub use gradebook::Gradebook;
pub use header::{Header, MainMenu, Tab};
pub use inventor::{InventorDialog, RuleLine, TickBox};
pub use location::Location;
pub use refusal::Refusal;
pub use settings_dialog::SettingsDialog;
pub use share::{ShareDialog, Subject, WayToShare};
pub use share_choices::ShareAction;
pub use shared::Shared;
pub use state::{Searching, Shell, ShellAction, Surroundings};
