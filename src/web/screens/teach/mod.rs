//! The teacher's desk: a task, and the ways to give it out.

mod board_editor;
mod editor;
mod home;
mod view;

pub use view::TeachView;
