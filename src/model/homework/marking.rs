//! Marks a first try again, by the engine.

use crate::{
    engine::{Analysis, Board, Move, Outcome, Rules},
    model::{
        question::{Answer, FirstTry},
        settings::{Asks, First, Posed},
        text::{Message, message},
    },
};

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

/// `None` if the try is no answer to this question.
pub fn mark(
    FirstTry(numbers): &FirstTry,
    Posed { asks, board }: Posed,
    rules: Rules,
    analysis: &Analysis,
) -> Option<Mark> {
    let judged = |answer, is_right| match is_right {
        true => Mark::Right,
        false => Mark::Wrong(Some(Mistake { board, answer })),
    };
    match (asks, numbers.as_slice()) {
        (Asks::Outcome, &[given]) => {
            let given = *[Outcome::P, Outcome::N].get(given)?;
            Some(judged(Answer::Outcome(given), given == analysis.outcome))
        }
        (Asks::Value, &[given]) => {
            Some(judged(Answer::Number(given as u32), given == analysis.grundy?.0 as usize))
        }
        (Asks::Move, &[given]) => {
            let mv = *board.moves(rules).get(given)?;
            Some(judged(Answer::Move(mv), analysis.winning_moves.contains(&mv)))
        }
        (Asks::Side, &[given, ref moves @ ..]) => {
            let first = *[First::You, First::Computer].get(given)?;
            match (first == First::You) == (analysis.outcome == Outcome::N) {
                true => mark_game(moves, board, rules, first),
                false => Some(judged(Answer::Side(first), false)),
            }
        }
        (Asks::Win, moves) => mark_game(moves, board, rules, First::You),
        _ => None,
    }
}

/// A game that was not won stops at the move that let the win slip.
fn mark_game(numbers: &[usize], mut board: Board, rules: Rules, first: First) -> Option<Mark> {
    let mut last: Option<(Board, Move)> = None;
    for &number in numbers {
        let mv = *board.moves(rules).get(number)?;
        (last, board) = (Some((board, mv)), board.without(mv));
    }
    let moved_last = numbers.len().is_multiple_of(2) == (first == First::Computer);
    if !board.has_move(rules) && moved_last != rules.is_misere() {
        return Some(Mark::Right);
    }
    let (board, mv) = last.filter(|_| moved_last)?;
    Some(Mark::Wrong(Some(Mistake { board, answer: Answer::Move(mv) })))
}
