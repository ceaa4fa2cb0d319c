//! The questions of a task, as a link writes them.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Value;
use crate::{
    engine::{
        Board, BoardSpec,
        notation::text::{excerpt, tidy},
    },
    model::text::{Message, message},
};

/// The kinds of question that a teacher can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Asks {
    Outcome,
    Value,
    Move,
    Side,
    Win,
}

impl Asks {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        message!(choice_kind, choice = self.name())
    }
}

/// A board, and what is asked about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Posed {
    pub asks: Asks,
    pub board: Board,
}

impl Posed {
    fn read(kind: &str, board: &str) -> Result<Self, Message> {
        let asks = kind.parse().map_err(|_| match kind {
            "" => message!(error_no_kind, text = excerpt(board)),
            _ => {
                let names: Vec<&str> = Asks::VARIANTS.iter().map(|asks| asks.name()).collect();
                message!(error_not_one_of, text = excerpt(kind), names)
            }
        })?;
        Ok(Self { asks, board: Board::read_mended(board)? })
    }
}

/// One that cannot be read keeps its place, so that it can be named by its number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuestionList(pub Vec<Result<Posed, Message>>);

impl QuestionList {
    pub const MOST: usize = 40;

    pub fn of(questions: &[Posed]) -> Self {
        Self(questions.iter().copied().map(Ok).collect())
    }
}

impl Value for QuestionList {
    fn read(text: &str) -> Result<Self, Message> {
        let text = tidy(text);
        // Each piece between two colons is a board, and then the kind of the next question.
        let (mut written, mut kind) = (Vec::new(), None);
        let mut pieces = text.split(':').map(str::trim).peekable();
        while let Some(piece) = pieces.next() {
            let is_last = pieces.peek().is_none();
            let before = if is_last { piece } else { piece.trim_end_matches(char::is_alphabetic) };
            let board = before.trim_end_matches([',', ';', '+', ' ']);
            if kind.is_some() || !board.is_empty() {
                written.push((kind.unwrap_or_default(), board));
            }
            kind = Some(&piece[before.len()..]);
        }
        if written.len() > Self::MOST {
            return Err(message!(error_long_task, count = written.len(), most = Self::MOST));
        }
        Ok(Self(written.into_iter().map(|(kind, board)| Posed::read(kind, board)).collect()))
    }

    fn write(&self) -> String {
        let written =
            |posed: &Posed| format!("{}:{}", posed.asks.name(), BoardSpec::shortest(posed.board));
        self.0.iter().flatten().map(written).collect::<Vec<_>>().join(",")
    }
}
