//! Whose move it is, what just happened, and how the game ended.

use super::board::places;
use crate::{
    engine::{Game, Outcome, Rules},
    model::{
        choices::{Choice, First},
        play::Play,
        record::Player,
        thinking::outcome_now,
    },
};

pub fn title(rules: Rules) -> String {
    format!("{}{}", if rules.is_misere() { "Misère " } else { "" }, rules.game.label())
}

pub fn a_move(game: Game) -> &'static str {
    match game {
        Game::DawsonsKayles => "two neighbours",
        Game::Kayles => "one skittle or two neighbours",
        Game::DawsonsChess => "a skittle with its standing neighbours",
    }
}

pub fn ending(rules: Rules) -> &'static str {
    if rules.is_misere() { "The last move loses." } else { "The last move wins." }
}

pub fn how_to_play(rules: Rules) -> String {
    let how = match rules.game {
        Game::DawsonsKayles => "Click or tap between two skittles to knock both down.",
        Game::Kayles => "Click or tap a skittle to knock it down, or between two for both.",
        Game::DawsonsChess => "Click or tap a skittle. It falls with its standing neighbours.",
    };
    format!("{how} {}", ending(rules))
}

impl Player {
    pub fn label(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Computer => "Computer",
            Self::First => "Player 1",
            Self::Second => "Player 2",
        }
    }

    /// As it reads at the start of a sentence.
    pub fn subject(self) -> &'static str {
        if self == Self::Computer { "The computer" } else { self.label() }
    }

    /// As it reads inside a sentence.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "the computer",
            _ => self.label(),
        }
    }
}

pub fn headline(play: &Play) -> String {
    match (play.turn(), play.winner()) {
        (Some(Player::You), _) => "Your move".into(),
        (Some(player), _) => format!("{}’s move", player.label()),
        (_, Some(Player::You)) => "You win!".into(),
        (_, winner) => format!("{} wins", winner.map_or("", Player::label)),
    }
}

/// The line under the headline: help with the move being chosen, or else the last move.
pub fn detail(play: &Play) -> Option<String> {
    if let Some(place) = play.aim.skittle {
        return Some(if play.aim.partners(&play.board()).is_empty() {
            format!("Skittle {place} stands alone, so it cannot be knocked down.")
        } else {
            format!("Now pick a neighbour of\u{a0}{place}.")
        });
    }
    play.last_move().map(|(mv, player)| format!("{} took {}", player.label(), places(mv)))
}

/// What has happened on a board that is only for trying moves out.
pub fn tried(play: &Play) -> &'static str {
    match (play.turn(), play.winner()) {
        (None, _) if play.record().moves().is_empty() => "",
        _ if play.record().moves().is_empty() => "You can try moves here, for both players.",
        (Some(Player::First), _) => "Now move for the first player again.",
        (Some(_), _) => "Now move for the second player.",
        (_, Some(Player::First)) => "That way, the first player wins.",
        _ => "That way, the second player wins.",
    }
}

/// Why the game ended as it did.
pub fn reason(play: &Play) -> String {
    let rules = play.record().rules;
    let left = if rules.game == Game::DawsonsKayles {
        "No two neighbours are left"
    } else {
        "No skittles are left"
    };
    match play.last_move() {
        Some((_, player)) if rules.is_misere() => {
            format!("{left}, and {} made the last move, which loses.", player.phrase())
        }
        Some((_, player)) => format!("{left}, and {} made the last move.", player.phrase()),
        None => format!("{left}, so the starter cannot move."),
    }
}

/// A kind word after a game that was lost before it began.
pub fn consolation(play: &Play) -> Option<&'static str> {
    let record = play.record();
    let starter_can_win = outcome_now(&record.start(), record.rules)? == Outcome::N;
    let was_hopeless = starter_can_win == (record.first == First::Computer);
    (was_hopeless && play.winner() == Some(Player::Computer)).then_some(
        "Nobody could have won from that start against perfect play. Try the other side!",
    )
}
