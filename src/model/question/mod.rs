//! A board and one thing asked about it. Lessons, practice, review and worksheets all ask these.

mod attempt;

mod diagrams;
mod explain;
mod first_try;
mod kind;
pub mod kinds;
mod log;
mod pacing;
mod phase;
mod picture;
mod progress;
mod report;
mod run;
mod screen;
mod step;

pub use attempt::{Attempt, Input};
pub use first_try::{FirstTry, Mark, Mistake};
pub use kind::{Answer, AnswersSoFar, BoardUse, Kind, Question, Ruling, Voice};
pub use pacing::Pacing;
pub use phase::{Feedback, Phase, Verdict};
pub use picture::Picture;
pub use progress::Progress;
pub use report::Report;
pub use run::{Run, RunAction};
pub use screen::{Crib, QuestionScreen};
pub use step::{Mirror, OnSlip, Step, Strip};
