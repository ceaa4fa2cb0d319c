//! The rules, whose move it is, what just happened, and how the game ended.

use super::LiveGame;
use crate::{
    engine::{Game, Rules},
    model::{
        board::Status,
        settings::Choice,
        text::{Argument, Message, message},
    },
};

pub fn game_title(rules: Rules) -> Message {
    let game = rules.game.name();
    if rules.is_misere() { message!(rules_misere_title, game) } else { message!(rules_title, game) }
}

pub fn how_to_play(rules: Rules) -> Message {
    message!(rules_how_to_move, game = rules.game.name())
        .then(message!(rules_ending, ending = rules.ending.name()))
}

pub fn status(game: &LiveGame) -> Status {
    let took = game.last_move();
    let took = took.map(|(places, player)| message!(status_took, player = player.name(), places));
    let detail = picking(game).or(took).unwrap_or_default();
    match game.winner() {
        Some(winner) => {
            let headline = message!(status_winner, player = winner.name());
            Status { headline, detail, unseen: ending(game) }
        }
        None => {
            let [player, _] = game.record().sides(game.opponent());
            let headline = message!(status_turn, player = player.name());
            Status { headline, detail, ..Status::default() }
        }
    }
}

/// What to do next, once a skittle has been tapped.
pub fn picking(game: &LiveGame) -> Option<Message> {
    game.aim().skittle.map(|place| match game.aim().partners(&game.board()).is_empty() {
        true => message!(status_lone_skittle, place = Argument::Place(place)),
        false => message!(status_pick_neighbour, place = Argument::Place(place)),
    })
}

/// Why a finished game ended as it did.
pub fn ending(game: &LiveGame) -> Message {
    let player = game.last_move().map_or("nobody", |(_, player)| player.name());
    match (game.rules().game, game.rules().is_misere()) {
        (Game::DawsonsKayles, false) => message!(ended_no_neighbours, player),
        (Game::DawsonsKayles, true) => message!(ended_no_neighbours_misere, player),
        (_, false) => message!(ended_no_skittles, player),
        (_, true) => message!(ended_no_skittles_misere, player),
    }
}
