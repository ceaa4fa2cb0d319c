//! What has been done to a question. Doing the same again brings it back, words and all.

use std::fmt;

use super::Answer;
use crate::{
    engine::{Board, Move, Outcome, Rules},
    model::settings::First,
};

/// An input that changed a question. `Display` writes it for storage, and `read` reads that back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordedInput {
    Answer(Answer),
    /// By either side.
    Move(Move),
    TakeBack,
    LetComputerStart,
    StartOver,
    Hint,
}

impl RecordedInput {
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

impl fmt::Display for RecordedInput {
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

/// What an input counted as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CountsAs {
    Nothing,
    /// A step on the way, where a question takes several answers.
    Accepted(Answer),
    Slip,
    /// A hint that came while the game could still be won.
    Help,
}

/// Every input so far, but for the moves that were only tried out. `Display` writes it for storage.
#[derive(Clone, Debug, Default)]
pub struct Log(pub Vec<(RecordedInput, CountsAs)>);

impl Log {
    pub fn count(&self, counted: CountsAs) -> usize {
        self.0.iter().filter(|(_, it)| *it == counted).count()
    }

    pub fn accepted(&self) -> Vec<Answer> {
        let accepted =
            |&(_, it): &_| if let CountsAs::Accepted(answer) = it { Some(answer) } else { None };
        self.0.iter().filter_map(accepted).collect()
    }

    /// Up to the first slip, and with it.
    pub fn first_try(&self) -> impl Iterator<Item = RecordedInput> {
        let mut tries = self.0.split_inclusive(|(_, it)| *it == CountsAs::Slip);
        tries.next().into_iter().flatten().map(|&(input, _)| input)
    }

    pub fn has_retries(&self) -> bool {
        self.0.iter().any(|&(input, it)| it == CountsAs::Slip || input == RecordedInput::StartOver)
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self.0.iter().map(|(input, _)| input.to_string()).collect::<Vec<_>>().join(" "),
        )
    }
}
