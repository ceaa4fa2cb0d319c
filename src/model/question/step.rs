//! A question as it is put to a pupil: with what words, and what help.

use super::Question;
use crate::model::{
    settings::{Layout, Reveal},
    text::Message,
};

#[derive(Clone, Debug)]
pub struct Step {
    pub question: Question,
    pub say: Message,
    /// Said in its place where the aids that it points to are locked away.
    pub unaided: Option<Message>,
    /// Said once it is solved. This is where a discovery gets its name.
    pub then: Option<Message>,
    /// Added to the feedback on a wrong move.
    pub nudge: Option<Message>,
    pub layout: Layout,
    /// `Values` marks each row with its value, and `Sum` adds the columns.
    pub reveal: Reveal,
    pub aid: Option<Aid>,
}

/// Help that is drawn beside the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// Every move from the row, and the value that it leaves.
    Options,
    /// The values of the rows up to this length.
    Crib(usize),
}

impl Step {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            say: question.kind.prompt(),
            unaided: None,
            then: None,
            nudge: None,
            layout: Layout::Line,
            reveal: Reveal::Off,
            aid: None,
        }
    }
}
