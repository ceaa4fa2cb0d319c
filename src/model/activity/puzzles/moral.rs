//! The idea that won a puzzle, for either side, from the moves that were played.

use crate::model::{
    board::Shape,
    game::{GameRecord, Idea, Reason},
    question::{Attempt, Phase},
    settings::First,
    text::{Message, message},
};

pub fn moral(record: &GameRecord) -> Message {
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
        all if all.iter().all(|(reason, _)| *reason == Reason::Copy) => "pairs",
        all if all.iter().all(|(reason, _)| matches!(reason, Reason::Copy | Reason::TwoMoves)) => {
            "pairs-and-two-moves"
        }
        _ => "mixed",
    };
    message!(moral, reason, lengths)
}

pub fn how_it_was_lost(attempt: &Attempt) -> Message {
    let Phase::WinThrownAway(moves, _) = attempt.phase() else {
        return message!(puzzle_wrong_side);
    };
    // What the computer's reply left, just after the win was let slip.
    let (trap, rules) = (attempt.game().record().board_after(moves + 2), attempt.game().rules());
    let reason = match Idea::of(&trap, rules).map(|idea| idea.hardest()) {
        Some(Some(reason)) => reason.into(),
        Some(None) => "nothing",
        None => "other",
    };
    message!(puzzle_lost, reason)
}
