//! What a pupil did at the first try, which is what is handed in and marked.

use std::fmt;

use super::{Answer, Attempt, RunMode, Step, Verdict, log::RecordedInput};
use crate::{
    engine::{Board, Budget, MayWait, Searches},
    model::text::{Message, message},
};

/// The button that was pressed, if there were buttons, and then each move by either side, up to
/// the first slip. A value is itself, and anything else is its place, from 0, among the buttons
/// or among `Board::moves`.
/// `Display` writes them for storage, with a dot between each two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FirstTry(pub Vec<usize>);

/// What a first try earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Right,
    /// A lesson does not say what was answered.
    Wrong(Option<Mistake>),
}

/// A wrong answer, and the board that it was given on, which in a game may be a later one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub board: Board,
    pub answer: Answer,
}

impl Mistake {
    /// In words, since a spreadsheet takes `3-4` for a date.
    pub fn words(&self) -> Message {
        match self.answer {
            Answer::Move(places) => message!(mistake_move, places),
            Answer::Side(_) => message!(mistake_side, side = self.answer.name()),
            other => Message::verbatim(other.name()),
        }
    }
}

impl FirstTry {
    pub fn read(text: &str) -> Self {
        Self(text.split('.').map_while(|number| number.parse().ok()).collect())
    }

    pub(super) fn of(attempt: &Attempt, searches: &Searches) -> Self {
        let (question, mut board) = (&attempt.step.question(searches), attempt.step.board);
        let choices = question.kind.choices(question, &[]);
        let numbers = attempt.log.first_try().filter_map(|input| match input {
            RecordedInput::Answer(Answer::Number(number)) => Some(number as usize),
            RecordedInput::Answer(answer) => {
                choices.iter().position(|choice| choice.action == answer)
            }
            RecordedInput::Move(mv) => {
                let moves = board.moves(question.rules);
                board = board.without(mv);
                moves.iter().position(|&legal| legal == mv)
            }
            _ => None,
        });
        Self(numbers.collect())
    }

    /// Gives the same answers to a fresh attempt. `None` if they are no answer to this question.
    pub fn mark(
        &self,
        step: &Step,
        searches: &Searches,
        budget: &mut Budget,
    ) -> MayWait<Option<Mark>> {
        let mut attempt = Attempt::new(step.clone(), "", RunMode::TellsAnswer);
        for &number in &self.0 {
            let board = attempt.game().board();
            let Some(answer) = numbered_answer(&attempt, number, searches) else { return Ok(None) };
            if attempt.game().awaits_person() {
                attempt.think(searches, budget)?;
            }
            let input = answer.mv().map_or(RecordedInput::Answer(answer), RecordedInput::Move);
            if attempt.perform(input, searches) == Some(Verdict::Wrong) {
                return Ok(Some(Mark::Wrong(Some(Mistake { board, answer }))));
            }
        }
        Ok(attempt.is_solved().then_some(Mark::Right))
    }
}

fn numbered_answer(attempt: &Attempt, number: usize, searches: &Searches) -> Option<Answer> {
    let (choices, game) = (attempt.choices(searches), attempt.game());
    match choices.first().map(|choice| choice.action) {
        _ if attempt.is_solved() => None,
        Some(Answer::Number(_)) => Some(Answer::Number(number.try_into().ok()?)),
        Some(_) => choices.get(number).map(|choice| choice.action),
        None => game.board().moves(game.rules()).get(number).copied().map(Answer::Move),
    }
}

impl fmt::Display for FirstTry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(usize::to_string).collect::<Vec<_>>().join("."))
    }
}
