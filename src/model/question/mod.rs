//! A board and one thing asked about it. Lessons, practice, review and worksheets all ask these.

mod attempt;
mod deed;
mod explain;
mod kind;
pub mod kinds;
mod pacing;
mod progress;
mod report;
mod run;
mod screen;
mod step;
mod tree;

pub use attempt::{Attempt, Feedback, Input, Verdict};
pub use kind::{Answer, BoardUse, Kind, Question, Ruling, Voice};
pub use pacing::Pacing;
pub use progress::Progress;
pub use report::Report;
pub use run::{Run, RunAction};
pub use screen::{Crib, Picture, QuestionScreen};
pub use step::{Aid, Step};
pub use tree::{Branch, Label};
