//! A memoised misère search over sorted row lengths, with no simplification and no move ordering.
//! It uses nothing from the engine.

use std::collections::HashMap;

pub struct Plain {
    game: String,
    known: HashMap<Vec<usize>, bool>,
}

impl Plain {
    /// `game` is named as in a link.
    pub fn new(game: &str) -> Self {
        Self { game: game.into(), known: HashMap::new() }
    }

    #[allow(dead_code, reason = "only the benchmark asks")]
    pub fn positions(&self) -> usize {
        self.known.len()
    }

    /// What a move at each skittle of a row leaves on its left and on its right.
    fn splits(&self, length: usize) -> Vec<[usize; 2]> {
        let taking = |taken: usize| (taken..=length).map(move |end| [end - taken, length - end]);
        match self.game.as_str() {
            "dawsons-kayles" => taking(2).collect(),
            "kayles" => taking(1).chain(taking(2)).collect(),
            _ => (0..length)
                .map(|index| [index.saturating_sub(1), length.saturating_sub(index + 2)])
                .collect(),
        }
    }

    pub fn mover_wins(&mut self, lengths: &[usize]) -> bool {
        let shortest_with_a_move = if self.game == "dawsons-kayles" { 2 } else { 1 };
        let mut rows: Vec<usize> =
            lengths.iter().copied().filter(|&length| length >= shortest_with_a_move).collect();
        rows.sort_unstable();
        if let Some(&known) = self.known.get(&rows) {
            return known;
        }
        let wins = rows.is_empty()
            || (0..rows.len()).any(|index| {
                self.splits(rows[index]).iter().any(|split| {
                    !self.mover_wins(&[&rows[..index], split, &rows[index + 1..]].concat())
                })
            });
        self.known.insert(rows, wins);
        wins
    }
}
