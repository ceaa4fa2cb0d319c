//! A complete search of misère Dawson's Kayles. Only the order of moves is a guess.

use super::{
    cache::Cache,
    position::{Piece, Pieces, Position},
};
use crate::engine::{Budget, MayWait, Outcome, TooLarge, limits::MOST_SEARCHED};

const LONGEST_ROW: usize = 168;

/// A search of misère Dawson's Kayles alone, for rows too long for [`Searches`](crate::engine::Searches).
pub struct Solver {
    pieces: Pieces,
    cache: Cache,
    /// The options still to try at every level of the search, with how many skittles each adds.
    stack: Vec<(i32, Position)>,
    searched: u64,
}

impl Solver {
    /// The cache grows to at most 2^`cache_bits` entries of 8 bytes, and from 2^8 to 2^28.
    pub fn new(cache_bits: u32) -> Self {
        Self {
            pieces: Pieces::new(),
            cache: Cache::new(cache_bits.clamp(8, 28)),
            stack: Vec::new(),
            searched: 0,
        }
    }

    /// How many positions it has searched.
    pub fn positions_searched(&self) -> u64 {
        self.searched
    }

    /// The size of its cache now.
    pub fn cache_bytes(&self) -> usize {
        self.cache.bytes()
    }

    /// Who wins on one row of up to 168, or on the rows of a board of up to 120 places.
    pub fn outcome(&mut self, lengths: &[usize]) -> Result<Outcome, TooLarge> {
        let size = lengths
            .iter()
            .fold(0, |size: usize, length| size.saturating_add(*length).saturating_add(1));
        let most = if lengths.len() == 1 { LONGEST_ROW + 1 } else { MOST_SEARCHED };
        match size <= most {
            true => Ok(Budget::unlimited(|budget| self.search(lengths, budget))),
            false => Err(TooLarge { size, most }),
        }
    }

    /// The same in slices, and unchecked. Each row of the board may also be one longer.
    pub(crate) fn search(&mut self, lengths: &[usize], budget: &mut Budget) -> MayWait<Outcome> {
        self.stack.clear();
        let position = lengths
            .iter()
            .fold(Position::default(), |sum, &length| sum.plus(self.pieces.rows[length]));
        self.solve(position, budget)
    }

    fn solve(&mut self, position: Position, budget: &mut Budget) -> MayWait<Outcome> {
        if position.long_row(0) == 0 {
            // Only heaps are left. Misère Nim is normal Nim unless no heap is larger than 1 (Bouton).
            let is_p = if position.twos == 0 { position.one } else { position.value == 0 };
            return Ok(if is_p { Outcome::P } else { Outcome::N });
        }
        if let Some(known) = self.cache.get(&position) {
            return Ok(known);
        }
        budget.check()?;
        // About three in four P-positions have Grundy value 0, so moves to that are tried first.
        let wins =
            self.has_win(position, true, budget)? || self.has_win(position, false, budget)?;
        let outcome = if wins { Outcome::N } else { Outcome::P };
        self.cache.put(&position, outcome);
        // Paid for only once it is stored, so that even the smallest slice gets somewhere.
        budget.spend(1);
        self.searched += 1;
        Ok(outcome)
    }

    fn has_win(&mut self, position: Position, to_zero: bool, budget: &mut Budget) -> MayWait<bool> {
        let base = self.stack.len();
        let mut wins = self.stack_options(position, to_zero);
        // Smallest first: it is the cheapest to prove, and the likeliest to be met again.
        while let Some(index) =
            (base..self.stack.len()).min_by_key(|&index| self.stack[index].0).filter(|_| !wins)
        {
            let (_, option) = self.stack.remove(index);
            wins = self.solve(option, budget)? == Outcome::P;
        }
        self.stack.truncate(base);
        Ok(wins)
    }

    /// Stacks the options that are not yet known. Stops, with `true`, at one that is known to be P.
    fn stack_options(&mut self, position: Position, to_zero: bool) -> bool {
        let Self { pieces, cache, stack, .. } = self;
        let is_wanted = |value: u8| (value == 0) == to_zero;
        let mut is_known_p = |growth: i32, option: Position| {
            let known = cache.get(&option);
            if known.is_none() {
                stack.push((growth, option));
            }
            known == Some(Outcome::P)
        };
        let mut is_win =
            |growth, option: Position| is_wanted(option.value) && is_known_p(growth, option);
        if position.one && is_win(0, position.plus(Piece::ONE)) {
            return true;
        }
        if position.twos > 0
            && (is_win(-4, position.without_a_two())
                || is_win(-4, position.without_a_two().plus(Piece::ONE)))
        {
            return true;
        }
        let mut index = 0;
        while let length @ 1.. = position.long_row(index) {
            // Of equal rows, only the last is tried.
            if position.long_row(index + 1) != length {
                let rest = position.without_long_row(index, pieces.rows[length].value);
                for &option in &pieces.options[length] {
                    if is_wanted(rest.value ^ option.value)
                        && is_win(option.size() - length as i32, rest.plus(option))
                    {
                        return true;
                    }
                }
            }
            index += 1;
        }
        false
    }
}
