//! The table of values, and the blank chart that a class fills in.

use super::choices::Chart;
use crate::engine::{Board, BoardSpec, Game, Nimber, Outcome, grundy, period};

pub const BLANK_ROWS: usize = 13;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// One period to a line, and not ten.
    pub by_period: bool,
    /// What is written beside each row of the blank chart: a value, or 0 for P and 1 for N.
    guesses: [[Option<u32>; BLANK_ROWS]; 2],
    pub is_checked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    ByPeriod(bool),
    /// Moves one row of the blank chart on to its next guess.
    Guess(usize),
    Check,
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub n: u64,
    pub value: Nimber,
    pub outcome: Outcome,
    /// It differs from the value one period later.
    pub is_exception: bool,
}

/// A ring has at least two skittles.
pub fn cell(n: u64, chart: Chart, game: Game) -> Option<Cell> {
    let value_of = |n: u64| match chart {
        Chart::Rings => game.ring_value(n),
        _ => grundy(n, game),
    };
    (chart != Chart::Rings || n >= Board::MIN_PLACES as u64).then(|| {
        let value = value_of(n);
        Cell {
            n,
            value,
            outcome: Outcome::of(value),
            is_exception: value != value_of(n + period(game).length as u64),
        }
    })
}

/// The row or ring of `n`, if it fits on a board.
pub fn board_of(n: u64, chart: Chart) -> Option<BoardSpec> {
    let n = usize::try_from(n).ok()?;
    match chart {
        Chart::Rings => Board::ring(n).map(BoardSpec::Ring).ok(),
        _ => Board::of_rows(&[n]).map(BoardSpec::Rows).ok(),
    }
}

/// One way to move in a row, leaving these lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowOption {
    pub left: usize,
    pub taken: usize,
    pub right: usize,
    pub values: [Nimber; 2],
    pub sum: Nimber,
}

/// Every move from a row or ring of `n`, without mirror images.
pub fn options(n: usize, chart: Chart, game: Game) -> Vec<RowOption> {
    let option = |left, taken, right| {
        let values = [game.row_value(left), game.row_value(right)];
        RowOption { left, taken, right, values, sum: values[0] + values[1] }
    };
    match chart {
        Chart::Rings => game.ring_takes(n).map(|taken| option(0, taken, n - taken)).collect(),
        _ => game
            .cuts(n)
            .filter(|cut| cut.left <= cut.right)
            .map(|cut| option(cut.left, cut.taken, cut.right))
            .collect(),
    }
}

fn right_guess(row: usize, chart: Chart, game: Game) -> u32 {
    let value = game.row_value(row).0;
    if chart == Chart::BlankValues { value } else { value.min(1) }
}

impl Table {
    pub fn apply(&mut self, action: TableAction, chart: Chart, game: Game) {
        let guesses = &mut self.guesses[usize::from(chart == Chart::BlankValues)];
        match action {
            TableAction::ByPeriod(by_period) => self.by_period = by_period,
            TableAction::Guess(row) => {
                // One value more than is needed, so that the choices do not give the largest away.
                let largest =
                    (0..BLANK_ROWS).map(|row| right_guess(row, chart, game)).fold(0, u32::max);
                let last = if chart == Chart::BlankValues { largest + 1 } else { 1 };
                if let Some(guess) = guesses.get_mut(row) {
                    *guess =
                        Some(guess.map_or(0, |guess| guess + 1)).filter(|&guess| guess <= last);
                }
            }
            TableAction::Clear => *guesses = Default::default(),
            TableAction::Check => {}
        }
        self.is_checked = action == TableAction::Check;
    }

    /// What is written beside a row, and whether it is right.
    pub fn guess(&self, row: usize, chart: Chart, game: Game) -> Option<(String, bool)> {
        let is_values = chart == Chart::BlankValues;
        let guess = (*self.guesses[usize::from(is_values)].get(row)?)?;
        let text =
            if is_values { guess.to_string() } else { Outcome::of(Nimber(guess)).letter().into() };
        Some((text, guess == right_guess(row, chart, game)))
    }
}
