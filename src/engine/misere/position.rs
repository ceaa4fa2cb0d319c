//! A misère Dawson's Kayles board, reduced to what can affect its outcome.
//!
//! Each replacement here is an equality of misère games, so it holds beside any other rows. Write
//! *n for a nim-heap of n.
//!
//! - **Short rows are nim-heaps.** By Conway's misère mex rule (On Numbers and Games, chapter 12), a
//!   game whose options are all nim-heaps is the heap of their mex, if it has no options or one of
//!   them is *0 or *1. [`heaps`] applies that to each row in turn, and so finds rows 0 to 9 and 11.
//! - **Heaps of one cancel.** *1 + *1 has the one option *1, so by the same rule it is *0. Likewise
//!   *2 + *1 has the options *0, *1 and *2, so it is *3. All heaps therefore come down to some *2s
//!   and at most one *1. Two *2s do not cancel.

use crate::engine::Game;

const GAME: Game = Game::DawsonsKayles;
/// The lengths of the long rows, each plus two, may add up to this. No move makes that sum larger.
pub const MOST_WEIGHT: usize = 170;
/// The shortest row that is not a nim-heap.
const SHORTEST_LONG: usize = 10;
const MOST_LONG_ROWS: usize = MOST_WEIGHT / (SHORTEST_LONG + 2);

/// What each long row is multiplied by in a key. The i-th longest is at most `MOST_WEIGHT / i - 2`,
/// so this is a mixed-radix number, and different positions have different keys.
const PLACE_VALUES: [u64; MOST_LONG_ROWS + 1] = {
    // The lowest digit counts the *2s, each of which comes from at least 4 skittles.
    let mut values = [(MOST_WEIGHT / 4 + 1) as u64; MOST_LONG_ROWS + 1];
    let mut index = 1;
    while index <= MOST_LONG_ROWS {
        values[index] = values[index - 1] * (MOST_WEIGHT / index - SHORTEST_LONG) as u64;
        index += 1;
    }
    assert!(values[MOST_LONG_ROWS] < 1 << 60, "the cache keeps four bits beside each key");
    values
};

/// One or two rows, reduced. Adding these up gives a [`Position`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Piece {
    /// Rows that are not heaps, or 0.
    long: [u8; 2],
    twos: u8,
    one: bool,
    /// The Grundy value. It decides nothing, but is a good guess at which moves to try first.
    pub value: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Position {
    /// Longest first, and then zeros.
    long: [u8; MOST_LONG_ROWS + 1],
    pub twos: u8,
    pub one: bool,
    pub value: u8,
}

/// For each row length, the nim-heap that it equals, if the misère mex rule shows one.
fn heaps() -> Vec<Option<u8>> {
    let mut heaps: Vec<Option<u8>> = Vec::new();
    for length in 0..MOST_WEIGHT {
        // A sum of two heaps is a heap when one of them is *0 or *1.
        let as_heap = |left: usize, right: usize| {
            let (left, right) = (heaps[left]?, heaps[right]?);
            (left.min(right) <= 1).then_some(left ^ right)
        };
        let options: Option<Vec<u8>> =
            GAME.cuts(length).map(|cut| as_heap(cut.left, cut.right)).collect();
        let obeys_rule =
            |options: &Vec<u8>| options.is_empty() || options.iter().any(|&heap| heap <= 1);
        heaps.push(
            options
                .filter(obeys_rule)
                .and_then(|options| (0..=3).find(|heap| !options.contains(heap))),
        );
    }
    heaps
}

/// The reduced form of every row, and of everything that a move in it can leave.
pub struct Pieces {
    pub rows: Vec<Piece>,
    pub options: Vec<Vec<Piece>>,
}

impl Pieces {
    pub fn new() -> Self {
        let heaps = heaps();
        let piece = |lengths: [usize; 2]| {
            let mut piece = Piece::default();
            for length in lengths {
                piece.value ^= GAME.row_value(length).0 as u8;
                match heaps[length] {
                    Some(heap) => {
                        (piece.twos, piece.one) =
                            (piece.twos + heap / 2, piece.one ^ (heap % 2 == 1))
                    }
                    None => piece.long = [length as u8, piece.long[0]],
                }
            }
            piece
        };
        let options = |length| {
            let mut options = Vec::new();
            for option in GAME
                .cuts(length)
                .filter(|cut| cut.left <= cut.right)
                .map(|cut| piece([cut.left, cut.right]))
            {
                if !options.contains(&option) {
                    options.push(option);
                }
            }
            options
        };
        Self {
            rows: (0..MOST_WEIGHT).map(|length| piece([length, 0])).collect(),
            options: (0..MOST_WEIGHT).map(options).collect(),
        }
    }
}

impl Piece {
    pub const ONE: Self = Self { long: [0; 2], twos: 0, one: true, value: 1 };

    /// Skittles left in it, counting a *2 as the row of 4 that it is.
    pub fn size(self) -> i32 {
        i32::from(self.long[0]) + i32::from(self.long[1]) + 4 * i32::from(self.twos)
    }
}

impl Position {
    pub fn long_row(&self, index: usize) -> usize {
        self.long[index].into()
    }

    pub fn plus(mut self, piece: Piece) -> Self {
        (self.twos, self.one, self.value) =
            (self.twos + piece.twos, self.one ^ piece.one, self.value ^ piece.value);
        for mut length in piece.long {
            let mut index = 0;
            while length > 0 {
                if self.long[index] < length {
                    std::mem::swap(&mut self.long[index], &mut length);
                }
                index += 1;
            }
        }
        self
    }

    pub fn without_long_row(mut self, mut index: usize, value: u8) -> Self {
        while self.long[index] > 0 {
            self.long[index] = self.long[index + 1];
            index += 1;
        }
        self.value ^= value;
        self
    }

    pub fn without_a_two(self) -> Self {
        Self { twos: self.twos - 1, value: self.value ^ 2, ..self }
    }

    /// Names the position apart from its *1. It is 0 only when there is nothing else.
    pub fn key(&self) -> u64 {
        let (mut key, mut index) = (u64::from(self.twos), 0);
        while self.long[index] > 0 {
            key += (u64::from(self.long[index]) + 1 - SHORTEST_LONG as u64) * PLACE_VALUES[index];
            index += 1;
        }
        key
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mex_rule_finds_these_heaps() {
        let found: Vec<_> = heaps()
            .into_iter()
            .enumerate()
            .filter_map(|(length, heap)| Some((length, heap?)))
            .collect();
        assert_eq!(
            found,
            [
                (0, 0),
                (1, 0),
                (2, 1),
                (3, 1),
                (4, 2),
                (5, 0),
                (6, 3),
                (7, 1),
                (8, 1),
                (9, 0),
                (11, 3)
            ]
        );
        assert_eq!(heaps().iter().position(Option::is_none), Some(SHORTEST_LONG));
    }
}
