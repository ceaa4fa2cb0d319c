//! How a game was played, for its result: against whom, and with how much help.

use super::GameRecord;
use crate::model::{
    settings::{Choice, Opponent, Value},
    store::Fields,
    text::{Message, message},
};

/// The undos, hints and analysis that one game has had, and its opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Tells one game's states from the next's in a history.
    pub game: u32,
    pub undos: usize,
    pub hints: usize,
    /// Some analysis was on screen before the end.
    pub analysed: bool,
    /// That of the latest move.
    pub opponent: Option<Opponent>,
    opponent_changed: bool,
    /// It began with moves already made, so nothing is known of the help before.
    resumed: bool,
}

impl Tally {
    pub fn new(game: u32, record: &GameRecord, opponent: Opponent) -> Self {
        let resumed = !record.moves().is_empty();
        Self { game, resumed, opponent: resumed.then_some(opponent), ..Self::default() }
    }

    pub fn read(fields: &Fields) -> Self {
        let count = |name| fields.get::<u16>(name).unwrap_or_default().into();
        let flag = |name| fields.get(name).unwrap_or_default();
        Self {
            game: 0,
            undos: count("undos"),
            hints: count("hints"),
            analysed: flag("analysed"),
            opponent: Opponent::read(fields.text("opponent")).ok(),
            opponent_changed: flag("changed"),
            resumed: flag("resumed"),
        }
    }

    pub fn fields(self) -> Fields {
        Fields::default()
            .with("undos", self.undos)
            .with("hints", self.hints)
            .with("analysed", self.analysed)
            .with("opponent", self.opponent.write())
            .with("changed", self.opponent_changed)
            .with("resumed", self.resumed)
    }

    pub fn has_help(self) -> bool {
        self.undos > 0 || self.hints > 0 || self.analysed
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
        let Self { undos, hints, .. } = self;
        let help = match self.resumed {
            true => message!(tally_resumed)
                .then((undos + hints > 0).then(|| message!(tally_help_since, undos, hints))),
            false => message!(tally_help, undos, hints),
        };
        against.then(help).then(self.analysed.then(|| message!(tally_analysed)))
    }
}
