//! First where to look and what to aim for, and then the move and why it wins.

use super::{Idea, LiveGame, analysis_now};
use crate::{
    engine::{Move, Row},
    model::{
        board::{BoardScreen, Light},
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub words: Message,
    pub has_more: bool,
    /// The same could be said in Grundy values.
    pub has_numbers: bool,
    row: Option<Row>,
    mv: Option<Move>,
    idea: Option<Idea>,
}

impl Hint {
    /// The hint that has been asked for on this turn.
    pub fn of(game: &LiveGame) -> Option<Self> {
        if game.hints() == 0 || !game.awaits_person() {
            return None;
        }
        let (board, rules) = (game.board(), game.rules());
        let has_numbers = !rules.is_misere() && !board.is_ring();
        let said =
            |words| Self { words, has_more: false, has_numbers, row: None, mv: None, idea: None };
        let Some(analysis) = analysis_now(&board, rules) else {
            return Some(said(message!(search_working)));
        };
        // Of the winning moves, the one that is easiest to understand.
        let ideas =
            analysis.winning_moves.iter().map(|&mv| (mv, Idea::of(&board.without(mv), rules)));
        let effort = |idea: &Idea| (idea.hardest().map(|reason| reason as u8), idea.0.len());
        let Some((mv, idea)) = ideas.min_by_key(|(_, idea)| idea.as_ref().map(effort)) else {
            let idea = Idea::of(&board, rules);
            return Some(Self {
                idea: idea.clone(),
                ..said(message!(hint_hopeless).then(idea.as_ref().map(Idea::words)))
            });
        };
        let row = board.row_at(mv.first());
        if game.hints() > 1 {
            let words = message!(hint_move, places = mv).then(idea.as_ref().map(Idea::words));
            return Some(Self { mv: Some(mv), idea, ..said(words) });
        }
        let aim = idea.map(|idea| {
            message!(hint_aim, reason = idea.hardest().map_or("nothing", <&str>::from))
        });
        let words = if row.is_some() { message!(hint_row).then(aim) } else { message!(hint_ring) };
        Some(Self { row, has_more: true, ..said(words) })
    }

    /// What is said on a board where the side is still to be chosen.
    pub fn in_words(words: Message) -> Self {
        Self { words, has_more: false, has_numbers: false, row: None, mv: None, idea: None }
    }

    pub fn draw_on(&self, board: &mut BoardScreen, game: &LiveGame) {
        let lit = self.row.map(|row| (Light::Hinted, game.board().span(row.start, row.length)));
        board.lights.splice(..0, lit);
        board.scene.star(self.mv.as_slice(), game.rules());
        board.scene.groups = self.idea.as_ref().map(Idea::marks).unwrap_or_default();
    }
}
