//! A search over single skittles, straight from the rules in words. It uses nothing from the
//! engine, and knows nothing of rows or Grundy values.

use std::collections::HashMap;

pub struct Brute {
    size: usize,
    known: HashMap<u64, bool>,
}

impl Brute {
    pub fn new(size: usize) -> Self {
        Self { size, known: HashMap::new() }
    }

    fn bits(picture: &str) -> u64 {
        picture.chars().enumerate().map(|(i, c)| u64::from(c == 'o') << i).sum()
    }

    /// Each move's name, and the skittles that it leaves.
    fn options(&self, standing: u64) -> Vec<(String, u64)> {
        let mut options: Vec<(String, u64)> = Vec::new();
        for here in 0..self.size {
            let next = (here + 1) % self.size;
            let pair = 1 << here | 1 << next;
            if standing & pair == pair && options.iter().all(|(_, left)| *left != standing & !pair)
            {
                options.push((format!("{}-{}", here + 1, next + 1), standing & !pair));
            }
        }
        options
    }

    fn wins(&mut self, standing: u64) -> bool {
        if let Some(&known) = self.known.get(&standing) {
            return known;
        }
        let wins = self.options(standing).into_iter().any(|(_, left)| !self.wins(left));
        self.known.insert(standing, wins);
        wins
    }

    pub fn mover_wins(&mut self, picture: &str) -> bool {
        self.wins(Self::bits(picture))
    }

    pub fn legal_moves(&self, picture: &str) -> Vec<String> {
        sorted(self.options(Self::bits(picture)).into_iter().map(|(name, _)| name))
    }

    pub fn winning_moves(&mut self, picture: &str) -> Vec<String> {
        let options = self.options(Self::bits(picture)).into_iter();
        sorted(options.filter(|(_, left)| !self.wins(*left)).map(|(name, _)| name))
    }
}

pub fn sorted<T: ToString>(names: impl IntoIterator<Item = T>) -> Vec<String> {
    let mut names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    names.sort();
    names
}
