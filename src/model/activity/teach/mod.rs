//! Setting a task, showing it to a class, and reading the results.

mod draft;
mod drawing;
mod editor;
mod inbox;
mod library;
mod marked;
mod projector;
mod state;

pub use draft::Edit;
pub use drawing::{DrawingAction, DrawingScreen};
pub use editor::{EditorScreen, QuestionRow};
pub use marked::{HardestCard, ResultsScreen, ResultsTable};
pub use projector::{ProjectorAction, ProjectorScreen};
pub use state::{Teach, TeachAction, TeachScreen};
