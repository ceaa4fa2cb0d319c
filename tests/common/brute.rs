//! A search over single skittles, straight from the rules in words. It uses nothing from the
//! engine, and knows nothing of rows or Grundy values.

use std::collections::HashMap;

pub struct Brute {
    size: usize,
    game: String,
    last_move_wins: bool,
    known: HashMap<u64, bool>,
}

impl Brute {
    /// `game` and `ending` are named as in a link.
    pub fn new(size: usize, game: &str, ending: &str) -> Self {
        Self { size, game: game.into(), last_move_wins: ending == "normal", known: HashMap::new() }
    }

    fn bits(picture: &str) -> u64 {
        picture.chars().enumerate().map(|(i, c)| u64::from(c == 'o') << i).sum()
    }

    /// Each move's name, and the skittles that it leaves.
    fn options(&self, standing: u64) -> Vec<(String, u64)> {
        let mut options: Vec<(String, u64)> = Vec::new();
        let stands = |place: &usize| standing >> place & 1 == 1;
        for here in (0..self.size).filter(stands) {
            let (before, next) = ((here + self.size - 1) % self.size, (here + 1) % self.size);
            let pair = Some(vec![here, next]).filter(|_| stands(&next));
            let choices = match self.game.as_str() {
                "dawsons-kayles" => vec![pair],
                "kayles" => vec![Some(vec![here]), pair],
                _ => vec![Some([before, here, next].into_iter().filter(stands).collect())],
            };
            for falling in choices.into_iter().flatten() {
                let left = falling.iter().fold(standing, |left, place| left & !(1 << place));
                let name = match falling[..] {
                    _ if (standing ^ left).count_ones() as usize == self.size => {
                        format!("1-{}", self.size)
                    }
                    [first, .., last] => format!("{}-{}", first + 1, last + 1),
                    _ => (here + 1).to_string(),
                };
                if options.iter().all(|(_, other)| *other != left) {
                    options.push((name, left));
                }
            }
        }
        options
    }

    fn wins(&mut self, standing: u64) -> bool {
        if let Some(&known) = self.known.get(&standing) {
            return known;
        }
        let options = self.options(standing);
        let wins = if options.is_empty() {
            !self.last_move_wins
        } else {
            options.into_iter().any(|(_, left)| !self.wins(left))
        };
        self.known.insert(standing, wins);
        wins
    }

    pub fn mover_wins(&mut self, picture: &str) -> bool {
        self.wins(Self::bits(picture))
    }

    /// How many moves a game can last.
    pub fn game_lengths(&self, picture: &str) -> std::collections::BTreeSet<usize> {
        fn from(brute: &Brute, standing: u64, played: usize) -> Vec<usize> {
            match brute.options(standing).as_slice() {
                [] => vec![played],
                options => {
                    options.iter().flat_map(|&(_, left)| from(brute, left, played + 1)).collect()
                }
            }
        }
        from(self, Self::bits(picture), 0).into_iter().collect()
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
