//! Beat the perfect computer.

use super::WinningMove;
use crate::model::{
    question::{Answer, BoardUse, Judgement, Kind, Question},
    settings::First,
    text::{Message, message},
};

/// With this side starting.
#[derive(Debug)]
pub struct Win(pub First);

impl Kind for Win {
    fn name(&self) -> &'static str {
        "win"
    }

    fn prompt(&self) -> Message {
        message!(win_prompt)
    }

    fn board_use(&self) -> BoardUse {
        BoardUse::Game(self.0)
    }

    /// The game itself is the judge.
    fn judge(&self, _: &Question, _: Answer, _: &[Answer]) -> Option<Judgement> {
        None
    }

    fn for_a_class(&self) -> Message {
        message!(win_for_a_class)
    }

    fn on_paper(&self) -> Message {
        message!(win_on_paper)
    }

    fn key(&self, question: &Question) -> Message {
        WinningMove.key(question)
    }

    fn short_answer(&self, question: &Question) -> Result<Message, Message> {
        WinningMove.short_answer(question)
    }
}
