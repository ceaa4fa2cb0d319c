//! What the move that is pointed at would do. Below the layer of values, no sentence mentions them.

use super::{LiveGame, Player, working};
use crate::{
    engine::{Board, Game, Move, Outcome, Searches},
    model::{
        board::Shape,
        settings::Reveal,
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub title: Message,
    pub words: Message,
    /// No move is pointed at.
    pub is_idle: bool,
}

impl Preview {
    pub fn of(game: &LiveGame, reveal: Reveal, searches: &Searches) -> Self {
        let Some(mv) = game.aim().lit() else {
            return Self {
                title: message!(preview_title),
                words: message!(preview_invitation),
                is_idle: true,
            };
        };
        let with_values = reveal.shows(Reveal::Values) && !game.rules().is_misere();
        let words = change(&game.board(), mv, game.rules().game, with_values)
            .then(reveal.shows(Reveal::Sum).then(|| consequence(game, mv, searches)).flatten());
        Self { title: message!(preview_if_you_take, places = mv), words, is_idle: false }
    }
}

fn change(board: &Board, mv: Move, game: Game, with_values: bool) -> Message {
    let split = board.split(mv);
    let Shape { form, lengths } = Shape::of_rows(vec![split.left, split.right]);
    let values: Vec<_> = lengths.iter().map(|&length| game.row_value(length)).collect();
    match (split.row.map(|row| row.length), with_values) {
        (Some(length), false) => message!(preview_row, length, form, lengths),
        (Some(length), true) => message!(preview_row_worth, length, form, lengths, values),
        (None, false) => message!(preview_ring, form, lengths),
        (None, true) => message!(preview_ring_worth, form, lengths, values),
    }
}

fn consequence(game: &LiveGame, mv: Move, searches: &Searches) -> Option<Message> {
    let (after, rules) = (game.board().without(mv), game.rules());
    let winner = match (searches.outcome_now(&after, rules)?, game.record().sides(game.opponent()))
    {
        (Outcome::P, _) => "mover",
        (Outcome::N, [_, Player::Computer]) => "computer",
        (Outcome::N, _) => "opponent",
    };
    Some(match rules.is_misere() {
        true => message!(preview_outcome, winner),
        false => message!(preview_sum, winner, sum = working(&after, rules.game)),
    })
}
