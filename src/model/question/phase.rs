//! Where a question stands.

use serde::Serialize;

use super::Answer;
use crate::model::text::Message;

/// Each message is what is said of the latest answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Unanswered,
    /// The latest answer was a step on the way, and more are wanted.
    PartlyAnswered(Message),
    /// The latest answer was wrong, and another may be tried.
    Mistaken(Answer, Message),
    /// A wrong answer has left only the right one, so it takes no more.
    NoAnswerLeft(Answer, Message),
    /// The computer is to start a game, but not before the pupil has read the board.
    AwaitingStart,
    Playing,
    /// The game goes on, but was thrown away after this many moves.
    WinThrownAway(usize, Message),
    /// The game goes on, but the side that was chosen cannot win it.
    OnTheWrongSide(Message),
    Solved(Message),
}

/// As the element's `question` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Wrong,
}

/// What a pupil is told of an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub verdict: Verdict,
    pub reason: Message,
}

impl Phase {
    pub fn takes_answers(&self) -> bool {
        matches!(self, Self::Unanswered | Self::PartlyAnswered(_) | Self::Mistaken(..))
    }

    pub fn is_solved(&self) -> bool {
        matches!(self, Self::Solved(_))
    }

    /// Its game goes on, or is over, and cannot be won.
    pub fn is_lost(&self) -> bool {
        matches!(self, Self::WinThrownAway(..) | Self::OnTheWrongSide(_))
    }

    pub fn wrong_answer(&self) -> Option<Answer> {
        if let Self::Mistaken(answer, _) | Self::NoAnswerLeft(answer, _) = self {
            Some(*answer)
        } else {
            None
        }
    }

    pub fn feedback(&self) -> Option<Feedback> {
        let (verdict, reason) = match self {
            Self::Unanswered | Self::PartlyAnswered(_) | Self::AwaitingStart | Self::Playing => {
                return None;
            }
            Self::Solved(reason) => (Verdict::Right, reason),
            Self::Mistaken(_, reason)
            | Self::NoAnswerLeft(_, reason)
            | Self::WinThrownAway(_, reason)
            | Self::OnTheWrongSide(reason) => (Verdict::Wrong, reason),
        };
        Some(Feedback { verdict, reason: reason.clone() })
    }
}
