//! How a game was played, for its result: against whom, and with how much help.

use super::GameRecord;
use crate::model::{
    settings::{Opponent, Value},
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

    /// The opponent of every move.
    pub fn sole_opponent(self) -> Option<Opponent> {
        self.opponent.filter(|_| !self.opponent_changed)
    }

    /// What helped toward a win. That nothing did is said only where the whole game was seen.
    pub fn summary(self) -> Message {
        let Self { undos, hints, analysed, opponent_changed, resumed, .. } = self;
        let said = [
            opponent_changed.then(|| message!(tally_opponent_changed)),
            (undos > 0).then(|| message!(tally_undos, undos)),
            (hints > 0).then(|| message!(tally_hints, hints)),
            analysed.then(|| message!(tally_analysed)),
            (!self.has_help() && !resumed && !opponent_changed).then(|| message!(tally_unaided)),
        ];
        said.into_iter().flatten().collect()
    }
}
