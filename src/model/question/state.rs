//! What can be told of a question as it is being answered.

use serde::Serialize;

use super::{Attempt, Step, Verdict};
use crate::model::settings::{Choice, Value};

/// The element's `question`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct QuestionState {
    pub kind: &'static str,
    pub board: String,
    pub current: String,
    pub game: String,
    pub ending: &'static str,
    pub number: usize,
    pub out_of: usize,
    pub verdict: Option<Verdict>,
}

impl QuestionState {
    pub(super) fn new(attempt: &Attempt, number: usize, out_of: usize) -> Self {
        let Step { kind, board, rules, .. } = attempt.step;
        Self {
            kind: kind.name(),
            board: board.to_string(),
            current: attempt.game().board().to_string(),
            game: rules.game.write(),
            ending: rules.ending.name(),
            number,
            out_of,
            verdict: attempt.phase().feedback().map(|feedback| feedback.verdict),
        }
    }
}
