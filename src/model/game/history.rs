//! Every state so far, and a cursor. A new game is one more state, so it can be undone.

use super::{GameRecord, Player, Tally};
use crate::model::settings::Opponent;

/// Room for the longest game twice over. Older states are forgotten, so memory stays flat.
const MOST_STATES: usize = 450;

#[derive(Clone, Debug)]
pub struct History {
    states: Vec<(GameRecord, Tally)>,
    cursor: usize,
}

impl History {
    /// A history in which the record's moves have been played one by one.
    pub fn new(record: &GameRecord, tally: Tally) -> Self {
        let cursor = record.moves().len();
        Self { states: (0..=cursor).map(|moves| (record.rewound(moves), tally)).collect(), cursor }
    }

    pub fn current(&self) -> &GameRecord {
        &self.states[self.cursor].0
    }

    pub fn tally(&self) -> Tally {
        self.states[self.cursor].1
    }

    pub fn tally_mut(&mut self) -> &mut Tally {
        &mut self.states[self.cursor].1
    }

    pub fn push(&mut self, record: GameRecord, tally: Tally) {
        if record == *self.current() {
            return;
        }
        self.states.truncate(self.cursor + 1);
        if self.states.len() == MOST_STATES {
            self.states.remove(0);
        }
        self.cursor = self.states.len();
        self.states.push((record, tally));
    }

    pub fn earlier(&self, opponent: Opponent) -> Option<usize> {
        (0..self.cursor).rfind(|&index| self.is_stop(index, opponent))
    }

    pub fn later(&self, opponent: Opponent) -> Option<usize> {
        (self.cursor + 1..self.states.len()).find(|&index| self.is_stop(index, opponent))
    }

    /// The state of this game after its first few moves.
    pub fn after_moves(&self, moves: usize) -> usize {
        self.cursor.saturating_sub(self.current().moves().len().saturating_sub(moves))
    }

    pub fn go_to(&mut self, index: usize) {
        let mut tally = self.tally();
        tally.undos += usize::from(index < self.cursor);
        self.cursor = index.min(self.states.len() - 1);
        if self.tally().game == tally.game {
            *self.tally_mut() = tally;
        }
    }

    /// Undo and Redo pass over a state that the computer has already answered.
    fn is_stop(&self, index: usize, opponent: Opponent) -> bool {
        let (state, _) = &self.states[index];
        let answered = self
            .states
            .get(index + 1)
            .is_some_and(|(next, _)| next.moves().len() > state.moves().len());
        !(answered && state.turn(opponent) == Some(Player::Computer))
    }
}
