//! First whether you can win, then which row, then which move.

use super::Play;
use crate::{
    engine::{Move, Row},
    model::{
        activity::Context,
        game::analysis_now,
        settings::Feature,
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub words: Message,
    pub has_more: bool,
    pub(super) row: Option<Row>,
    pub(super) mv: Option<Move>,
}

impl Play {
    pub(super) fn wants_hint(&self, context: &Context) -> bool {
        context.allows(Feature::Advice) && self.game.hints() > 0 && self.game.awaits_person()
    }

    pub(super) fn hint(&self, context: &Context) -> Option<Hint> {
        if !self.wants_hint(context) {
            return None;
        }
        let board = self.game.board();
        let last = |words| Hint { words, has_more: false, row: None, mv: None };
        let Some(analysis) = analysis_now(&board, self.game.rules()) else {
            return Some(last(message!(search_working)));
        };
        let Some(&mv) = analysis.winning_moves.first() else {
            return Some(last(message!(hint_hopeless)));
        };
        let row = board.row_at(mv.first());
        let which_row = match row {
            None => message!(hint_ring),
            Some(Row { start, length }) => {
                message!(hint_row, length, start, end = board.after(start, length - 1))
            }
        };
        Some(match self.game.hints() {
            1 => Hint { has_more: true, ..last(message!(hint_can_win)) },
            2 => Hint { has_more: true, row, ..last(which_row) },
            _ => Hint { row, mv: Some(mv), ..last(message!(hint_move, places = mv)) },
        })
    }
}
