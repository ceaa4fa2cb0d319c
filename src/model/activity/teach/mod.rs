//! The teacher's choices: a lesson, a ready task or one of their own, and the ways to give it out.

mod board_editor;
mod draft;
mod editor;
mod home;
mod library;
mod screen;
mod state;

pub use board_editor::{DrawingAction, DrawingScreen};
pub use draft::Edit;
pub use editor::{EditorScreen, QuestionRow};
pub use home::{HomeScreen, LessonCard, PictureCard};
pub use screen::{ReadyScreen, TeachScreen};
pub use state::{Teach, TeachAction, TeachPage};
