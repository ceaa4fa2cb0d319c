//! What a pupil did at the first try, which is what is handed in.

use std::fmt;

use super::{Answer, Attempt, deed::Deed};

/// The button that was pressed, if there were buttons, and then each move by either side, up to
/// the first slip. A value is itself, and anything else is its place, from 0, among the buttons
/// or among `Board::moves`.
///
/// It displays as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FirstTry(pub Vec<usize>);

impl FirstTry {
    pub fn read(text: &str) -> Self {
        Self(text.split('.').map_while(|number| number.parse().ok()).collect())
    }

    pub(super) fn of(attempt: &Attempt) -> Self {
        let (question, mut board) = (attempt.question(), attempt.question().board);
        let choices = question.kind.choices(question, &[]);
        let deeds = attempt.deeds.iter().take(attempt.deeds.len() - attempt.later_deeds);
        let numbers = deeds.filter_map(|&deed| match deed {
            Deed::Answer(Answer::Number(number)) => Some(number as usize),
            Deed::Answer(answer) => choices.iter().position(|choice| choice.action == answer),
            Deed::Move(mv) => {
                let moves = board.moves(question.rules);
                board = board.without(mv);
                moves.iter().position(|&legal| legal == mv)
            }
            _ => None,
        });
        Self(numbers.collect())
    }
}

impl fmt::Display for FirstTry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(usize::to_string).collect::<Vec<_>>().join("."))
    }
}
