//! Setting a task, and showing it to a class.

mod draft;
mod drawing;
mod editor;
mod library;
mod state;

pub use draft::Edit;
pub use drawing::{DrawingAction, DrawingScreen};
pub use editor::{EditorScreen, QuestionRow};
pub use state::{Teach, TeachAction, TeachPage, TeachScreen};
