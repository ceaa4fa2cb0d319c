//! A board and one thing asked about it. Lessons, practice, review and worksheets all ask these.

mod attempt;
mod deed;
mod explain;
mod kind;
pub mod kinds;
mod progress;
mod run;
mod screen;
mod step;
mod tree;

pub use attempt::{Attempt, Feedback, Input, Report, Verdict};
pub use kind::{Answer, BoardUse, Kind, Question, Ruling, Voice};
pub use progress::Progress;
pub use run::{Pacing, Run, RunAction};
pub use screen::{Crib, Picture, QuestionScreen};
pub use step::{Aid, Step};
pub use tree::{Branch, Label};
