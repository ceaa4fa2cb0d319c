//! The teacher's desk: a task on one side, and its results on the other.

mod drawing;
mod editor;
mod projector;
mod results;
mod view;

pub use view::TeachView;
