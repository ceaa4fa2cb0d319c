//! Setting a task, and showing it to a class.

mod board_editor;
mod draft;
mod editor;
mod library;
mod state;

pub use board_editor::{DrawingAction, DrawingScreen};
pub use draft::Edit;
pub use editor::{EditorScreen, QuestionRow};
pub use state::{Teach, TeachAction, TeachPage, TeachScreen};
