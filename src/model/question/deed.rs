//! What has been done to a question. Doing the same again brings it back, words and all.

use std::fmt;

use super::Answer;
use crate::{
    engine::{Board, Move, Outcome, Rules},
    model::settings::First,
};

/// It displays as it is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Answer(Answer),
    /// By either side.
    Move(Move),
    TakeBack,
    LetComputerStart,
    StartOver,
    Hint,
}

impl Deed {
    pub fn read(text: &str, board: &Board, rules: Rules) -> Option<Self> {
        let outcome =
            |letter| [Outcome::P, Outcome::N].into_iter().find(|it| it.letter() == letter);
        let answer = match text.split_once('_').unwrap_or((text, "")) {
            ("back", _) => return Some(Self::TakeBack),
            ("start", _) => return Some(Self::LetComputerStart),
            ("again", _) => return Some(Self::StartOver),
            ("hint", _) => return Some(Self::Hint),
            ("move", written) => return board.read_move(written, rules).ok().map(Self::Move),
            ("first", _) => Answer::Side(First::You),
            ("second", _) => Answer::Side(First::Computer),
            (name, "") => {
                outcome(name).map(Answer::Outcome).or(name.parse().ok().map(Answer::Number))?
            }
            (row, size) => Answer::Piece(row.parse().ok()?, size.parse().ok()?),
        };
        Some(Self::Answer(answer))
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TakeBack => f.write_str("back"),
            Self::LetComputerStart => f.write_str("start"),
            Self::StartOver => f.write_str("again"),
            Self::Hint => f.write_str("hint"),
            Self::Move(mv) | Self::Answer(Answer::Move(mv)) => write!(f, "move_{mv}"),
            Self::Answer(answer) => f.write_str(&answer.name()),
        }
    }
}
