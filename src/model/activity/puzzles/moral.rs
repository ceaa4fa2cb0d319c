//! The idea of a puzzle that has been won, from the moves that won it.

use crate::model::{
    board::Shape,
    game::{Idea, Record},
    settings::First,
    text::{Message, message},
};

pub fn moral(record: &Record) -> Message {
    if record.first == First::Computer {
        return message!(moral_second, size = record.start().size());
    }
    let left = record.board_after(1);
    let Shape { form, lengths } = Shape::of(&left, record.rules.game);
    let Some(Idea(groups)) = Idea::of(&left, record.rules) else {
        return message!(moral_misere, form, lengths);
    };
    let reason = match groups.as_slice() {
        [] => "nothing",
        [(only, _)] => only.into(),
        _ => "mixed",
    };
    message!(moral, reason, lengths)
}
