use crate::engine::random::Random;

/// No vowels, so no words; no 0, 1 or l, so a seed can be copied from a whiteboard.
const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

/// A stream of new seeds, each of six letters and digits.
#[derive(Clone, Debug)]
pub struct Seeds(Random);

impl Seeds {
    /// `entropy` is any text that differs from visit to visit.
    pub fn new(entropy: &str, activity: &str) -> Self {
        Self(Random::new(entropy, activity))
    }

    pub fn draw(&mut self) -> String {
        (0..6).filter_map(|_| self.0.pick(LETTERS)).map(char::from).collect()
    }
}
