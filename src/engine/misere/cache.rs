//! Outcomes found so far. Whole keys are compared, so the cache can forget but never mistake.

use super::position::Position;
use crate::engine::Outcome;

const FIRST_BITS: u32 = 12;
const IS_P: u64 = 1;
const IS_N: u64 = 2;

/// Each entry is a key, then two bits for the position with a *1 and two for it without.
pub struct Cache {
    entries: Vec<u64>,
    used: usize,
    most_bits: u32,
}

fn shift(has_one: bool) -> u32 {
    if has_one { 2 } else { 0 }
}

impl Cache {
    pub fn new(most_bits: u32) -> Self {
        Self { entries: vec![0; 1 << FIRST_BITS.min(most_bits)], used: 0, most_bits }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice())
    }

    fn slot(&self, key: u64) -> usize {
        let mask = self.entries.len() - 1;
        let mut slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & mask;
        while self.entries[slot] != 0 && self.entries[slot] >> 4 != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    pub fn get(&self, position: &Position) -> Option<Outcome> {
        match self.entries[self.slot(position.key())] >> shift(position.one) & 3 {
            IS_P => Some(Outcome::P),
            IS_N => Some(Outcome::N),
            _ => None,
        }
    }

    pub fn put(&mut self, position: &Position, outcome: Outcome) {
        if self.used >= self.entries.len() / 4 * 3 {
            self.make_room();
        }
        let known = match outcome {
            Outcome::N => IS_N << shift(position.one),
            // X + *1 can move to X, so at most one of the two is P.
            Outcome::P => IS_P << shift(position.one) | IS_N << shift(!position.one),
        };
        let key = position.key();
        let slot = self.slot(key);
        self.used += usize::from(self.entries[slot] == 0);
        self.entries[slot] |= key << 4 | known;
    }

    /// Doubles, or at the cap forgets everything. Any one board fits, so a search still ends.
    fn make_room(&mut self) {
        if self.entries.len() >= 1 << self.most_bits {
            self.entries.fill(0);
            self.used = 0;
            return;
        }
        let doubled = vec![0; self.entries.len() * 2];
        for entry in std::mem::replace(&mut self.entries, doubled) {
            if entry != 0 {
                let slot = self.slot(entry >> 4);
                self.entries[slot] = entry;
            }
        }
    }
}
