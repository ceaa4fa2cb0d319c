//! The rows of every length, or the rings.

use std::ops::Range;

use crate::{
    engine::{Board, Budget, MayWait, Nimber, Outcome, Rules, Searches, octal::Period, period},
    model::settings::LengthRange,
};

const USUAL_CELLS: usize = 100;
const MOST_CELLS: usize = 400;
const LONGEST_LINE: usize = 40;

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

    pub fn period(self) -> Option<Period> {
        period(self.rules.game)
    }

    /// A ring has at least two skittles.
    pub fn has(self, n: u64) -> bool {
        !self.of_rings || n >= Board::MIN_PLACES as u64
    }

    /// `None` too for a long one, if the rule has no known period.
    pub fn value(self, n: u64) -> Option<Nimber> {
        match self.of_rings {
            true => self.rules.game.ring_value(n).filter(|_| self.has(n)),
            false => self.rules.game.known_value(n),
        }
    }

    /// Whether its value, or under misère its outcome, can be found.
    pub fn knows(self, n: u64) -> bool {
        let is_found = if self.rules.is_misere() {
            self.judged_board(n).is_some()
        } else {
            self.value(n).is_some()
        };
        is_found || !self.has(n)
    }

    /// Whether it differs from the value one period later.
    pub fn is_exception(self, n: u64) -> bool {
        let later = self.period().and_then(|period| self.value(n + period.length as u64));
        self.value(n).zip(later).is_some_and(|(value, later)| value != later)
    }

    /// The period, if a table with one to a line can show the values settle and then come round again.
    pub fn line_period(self) -> Option<Period> {
        let fits =
            |it: &Period| it.length <= LONGEST_LINE && it.start + 4 * it.length <= MOST_CELLS;
        self.period().filter(fits).filter(|it| it.length > 1 && !self.rules.is_misere())
    }

    /// The lengths in the table.
    pub fn shown(self, range: Option<LengthRange>, by_period: bool) -> Range<u64> {
        if let Some(range) = range {
            return range.first
                ..range.lengths().rfind(|&n| self.knows(n)).map_or(0, |last| last + 1);
        }
        let end = match self.line_period().filter(|_| by_period) {
            Some(Period { start, length }) => (start / length + 4) * length,
            None => USUAL_CELLS.min(self.rules.most_places() + usize::from(self.of_rings)),
        };
        0..end as u64
    }

    /// Under misère, works toward the outcomes of these lengths.
    pub fn search(
        self,
        lengths: impl Iterator<Item = u64>,
        searches: &Searches,
        budget: &mut Budget,
    ) -> MayWait {
        let mut boards = lengths.filter_map(|n| self.judged_board(n));
        boards.try_for_each(|board| searches.outcome(&board, self.rules, budget).map(drop))
    }

    /// The row or ring of `n`, if it fits on a board.
    pub fn board(self, n: u64) -> Option<Board> {
        let n = usize::try_from(n).ok()?;
        match self.of_rings {
            true => Board::ring(n).ok(),
            false => Board::of_rows(&[n]).ok(),
        }
    }

    /// The board of `n`, if the rules can judge it.
    pub fn judged_board(self, n: u64) -> Option<Board> {
        let board = match n {
            0 if !self.of_rings => "xx".parse().ok()?,
            _ => self.board(n)?,
        };
        self.rules.allows(board.size()).is_ok().then_some(board)
    }

    /// `None` beyond the largest board that can be judged, and `Pending` until the search gets there.
    pub fn outcome(self, n: u64, searches: &Searches) -> Option<MayWait<Outcome>> {
        self.judged_board(n).map(|board| searches.outcome(&board, self.rules, &mut Budget(0)))
    }
}
