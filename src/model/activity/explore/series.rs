//! The rows of every length, or the rings.

use std::ops::Range;

use crate::engine::{
    Board, BoardSpec, Budget, Nimber, Outcome, Pending, Rules, grundy, octal::Period, period,
};

#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub of_rings: bool,
    pub rules: Rules,
}

impl Series {
    /// `row` or `ring`: it chooses the form of a sentence.
    pub fn shape(self) -> &'static str {
        if self.of_rings { "ring" } else { "row" }
    }

    pub fn period(self) -> Period {
        period(self.rules.game)
    }

    /// A ring has at least two skittles.
    pub fn value(self, n: u64) -> Option<Nimber> {
        match self.of_rings {
            true => (n >= Board::MIN_PLACES as u64).then(|| self.rules.game.ring_value(n)),
            false => Some(grundy(n, self.rules.game)),
        }
    }

    /// Whether it differs from the value one period later.
    pub fn is_exception(self, n: u64) -> bool {
        self.value(n)
            .is_some_and(|value| Some(value) != self.value(n + self.period().length as u64))
    }

    /// The lengths in the table. By period, that is enough whole lines to see the values settle
    /// and then come round again.
    pub fn shown(self, by_period: bool) -> Range<u64> {
        let Period { start, length } = self.period();
        0..if by_period { ((start / length + 4) * length) as u64 } else { 100 }
    }

    /// The row or ring of `n`, if it fits on a board.
    pub fn board(self, n: u64) -> Option<BoardSpec> {
        let n = usize::try_from(n).ok()?;
        match self.of_rings {
            true => Board::ring(n).map(BoardSpec::Ring).ok(),
            false => Board::of_rows(&[n]).map(BoardSpec::Rows).ok(),
        }
    }

    /// The board of `n`, if the rules can judge it.
    pub fn judged_board(self, n: u64) -> Option<Board> {
        let board = match n {
            0 if !self.of_rings => "xx".parse().ok()?,
            _ => self.board(n)?.board("", self.rules),
        };
        self.rules.allows(board.size()).is_ok().then_some(board)
    }

    /// `None` beyond the largest board that can be judged, and `Pending` until the search gets there.
    pub fn outcome(self, n: u64) -> Option<Result<Outcome, Pending>> {
        self.judged_board(n).map(|board| board.outcome(self.rules, &mut Budget(0)))
    }
}
