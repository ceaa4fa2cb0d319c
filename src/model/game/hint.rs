//! First where to look and what to aim for, and then the move and why it wins.

use super::{Idea, LiveGame, working};
use crate::{
    engine::{Board, Move, Row, Searches},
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
    /// The hint that has been asked for on this turn. Where the board shows values, its letters name
    /// rows and not groups, so the reason is the nim-sum.
    pub fn of(game: &LiveGame, shows_values: bool, searches: &Searches) -> Option<Self> {
        if game.hints() == 0 || !game.awaits_person() {
            return None;
        }
        let (board, rules) = (game.board(), game.rules());
        let has_numbers = !rules.is_misere() && !board.is_ring();
        let said =
            |words| Self { words, has_more: false, has_numbers, row: None, mv: None, idea: None };
        let Some(analysis) = searches.analysis_now(&board, rules) else {
            return Some(said(message!(search_working)));
        };
        let reason =
            |left: &Board, idea: Option<Idea>, in_numbers: fn(String) -> Message| match idea {
                _ if shows_values && !rules.is_misere() => {
                    (Some(in_numbers(working(left, rules.game))), None)
                }
                idea => (idea.as_ref().map(Idea::words), idea),
            };
        // Of the winning moves, the one that is easiest to understand.
        let ideas =
            analysis.winning_moves.iter().map(|&mv| (mv, Idea::of(&board.without(mv), rules)));
        let effort = |idea: &Idea| (idea.hardest().map(|reason| reason as u8), idea.0.len());
        let Some((mv, idea)) = ideas.min_by_key(|(_, idea)| idea.as_ref().map(effort)) else {
            let (why, idea) =
                reason(&board, Idea::of(&board, rules), |sum| message!(hint_sum, sum));
            return Some(Self { idea, ..said(message!(hint_hopeless).then(why)) });
        };
        let row = board.row_at(mv.first());
        if game.hints() > 1 {
            let (why, idea) = reason(&board.without(mv), idea, |sum| {
                message!(preview_sum, winner = "mover", sum)
            });
            let words = message!(hint_move, places = mv).then(why);
            return Some(Self { mv: Some(mv), idea, ..said(words) });
        }
        let (split, is_only_row) = (board.split(mv), board.live_lengths(rules.game).len() == 1);
        let is_cleared =
            !is_only_row && !rules.game.is_live(split.left) && !rules.game.is_live(split.right);
        let aim = match idea {
            _ if is_cleared => Some(message!(hint_clear)),
            idea => idea.map(|it| {
                message!(hint_aim, reason = it.hardest().map_or("nothing", <&str>::from))
            }),
        };
        let words = match row {
            None if analysis.winning_moves.len() < board.moves(rules).len() => {
                message!(hint_ring_how_many)
            }
            None => message!(hint_ring),
            Some(_) if is_only_row => message!(hint_can_win).then(aim),
            Some(_) => message!(hint_row).then(aim),
        };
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
