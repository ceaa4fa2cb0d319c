//! What surrounds the activities: the header, the dialogs, and a person's preferences.

mod appearance;
pub mod backup;
mod builder;
mod colours;
mod embedding;
mod grade_reporter;
mod header;

mod inventor;

mod notices;
mod overlay;
mod package;
mod recording;
mod room;
pub mod scorm;
mod settings_dialog;
mod share;
mod share_choices;
mod sharing;
mod snippet;
mod state;

pub use appearance::Appearance;
pub use builder::{Builder, ControlSwitch};
pub use colours::{Colour, Colours};
pub use grade_reporter::GradeReporter;
pub use header::{FullHeader, Header, Tab};
pub use inventor::{InventorDialog, RuleLine, TickBox};

pub use notices::Refusal;
pub use overlay::Overlay;
pub use package::package;
pub use recording::{RecordingAction, RecordingScreen};
pub use room::Measurement;
pub use settings_dialog::SettingsDialog;
pub use share::{ShareDialog, WayToShare};
pub use share_choices::{EmbedKind, ShareAction};
pub use sharing::Sharing;
pub use snippet::{Embed, EmbedCode};
pub use state::{Searching, Shell, ShellAction, Surroundings};
