//! Holds the activities and the shell, and passes routes, actions and requests among them.

mod activities;
mod course_visit;
mod requests;
mod routing;
mod screen;
mod seen;
mod state;

pub use activities::{Action, Content};
pub use course_visit::CourseVisit;
pub use screen::Screen;
pub use state::App;
