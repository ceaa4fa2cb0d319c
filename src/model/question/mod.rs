//! A board and one thing asked about it. Lessons, practice, review and worksheets all ask these.

mod attempt;

mod diagrams;
mod explain;
mod first_try;
mod kind;
pub mod kinds;
mod log;
mod phase;
mod picture;
mod progress;
mod run;
mod run_mode;
mod screen;
mod state;
mod step;

pub use attempt::{Attempt, Input};
pub use first_try::{FirstTry, Mark, Mistake};
pub use kind::{Answer, AnswersSoFar, BoardUse, Judgement, Kind, Question, Terms};
pub use phase::{Feedback, Phase, Verdict};
pub use picture::{Picture, trying_status};
pub use progress::Progress;
pub use run::{Run, RunAction};
pub use run_mode::RunMode;
pub use screen::{QuestionScreen, RowValues};
pub use state::QuestionState;
pub use step::{Mirror, OnSlip, Step, Strip};
