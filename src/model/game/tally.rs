//! How a game was played, for its result: against whom, and with how much help.

use super::Record;
use crate::model::{
    settings::{Choice, Opponent},
    text::{Message, message},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Tells one game's states from the next's in a history.
    pub game: u32,
    pub undos: usize,
    pub hints: usize,
    opponent: Option<Opponent>,
    opponent_changed: bool,
    /// It began with moves already made, so nothing is known of the help before.
    resumed: bool,
}

impl Tally {
    pub fn new(game: u32, record: &Record) -> Self {
        Self { game, resumed: !record.moves().is_empty(), ..Self::default() }
    }

    pub fn after_move(self, opponent: Opponent) -> Self {
        let opponent_changed =
            self.opponent_changed || self.opponent.is_some_and(|earlier| earlier != opponent);
        Self { opponent: Some(opponent), opponent_changed, ..self }
    }

    pub fn summary(self, opponent_now: Opponent) -> Message {
        let opponent = self.opponent.unwrap_or(opponent_now).name();
        let against = match self.opponent_changed {
            true => message!(tally_opponent_changed, opponent),
            false => message!(tally_opponent, opponent),
        };
        against
            .then(message!(tally_help, undos = self.undos, hints = self.hints))
            .then(self.resumed.then(|| message!(tally_resumed)))
    }
}
