//! The table of values, and the blank chart that a class fills in.

use super::{choices::Chart, settings::Settings, thinking::outcome_now};
use crate::engine::{
    Board, BoardSpec, Budget, Game, Nimber, Outcome, Pending, Rules, grundy,
    octal::{Code, Sequence},
    period,
};

pub const BLANK_ROWS: usize = 13;
const USUAL_COUNT: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// One period to a line, and not ten.
    pub by_period: bool,
    /// What is written beside each row of the blank chart: a value, or 0 for P and 1 for N.
    guesses: [[Option<u32>; BLANK_ROWS]; 2],
    pub is_checked: bool,
    /// The values of some other octal game, and how many of them are wanted.
    other: Option<(Sequence, usize)>,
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

/// How many cells go on a line, and how many in all. By period, that is enough whole lines to see
/// the values settle and then come round again.
pub fn extent(game: Game, by_period: bool) -> (usize, usize) {
    let repeat = period(game);
    if by_period {
        (repeat.length, (repeat.start / repeat.length + 4) * repeat.length)
    } else {
        (10, 100)
    }
}

/// The board behind a cell, if the rules can judge it.
fn judged_board(n: u64, chart: Chart, rules: Rules) -> Option<Board> {
    let board = if n == 0 && chart != Chart::Rings {
        "xx".parse().ok()?
    } else {
        board_of(n, chart)?.board("", rules)
    };
    rules.allows(board.size()).ok().map(|()| board)
}

/// `None` beyond the largest board that can be judged, and `Pending` until the search gets there.
pub fn outcome(n: u64, chart: Chart, rules: Rules) -> Option<Result<Outcome, Pending>> {
    judged_board(n, chart, rules).map(|board| board.outcome(rules, &mut Budget(0)))
}

/// The chosen one first.
pub fn boards_on_screen(settings: &Settings, by_period: bool) -> impl Iterator<Item = Board> {
    let (chart, rules) = (settings.chart, settings.rules);
    let shown = settings.n.into_iter().chain(0..extent(rules.game, by_period).1 as u64);
    shown
        .filter(move |_| matches!(chart, Chart::Rows | Chart::Rings))
        .filter_map(move |n| judged_board(n, chart, rules))
}

/// The code and the count that the settings ask for.
pub fn other_game(settings: &Settings) -> (Code, usize) {
    let code = settings
        .code
        .clone()
        .unwrap_or_else(|| Code { digits: settings.rules.game.digits().into() });
    (code, settings.count.map_or(USUAL_COUNT, |count| count as usize))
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

fn right_guess(row: usize, chart: Chart, rules: Rules) -> u32 {
    if chart == Chart::BlankValues {
        return rules.game.row_value(row).0;
    }
    u32::from(
        judged_board(row as u64, chart, rules).and_then(|board| outcome_now(&board, rules))
            == Some(Outcome::N),
    )
}

impl Table {
    pub fn compute(&mut self, settings: &Settings, budget: &mut Budget) -> Result<(), Pending> {
        let (code, count) = other_game(settings);
        self.other.take_if(|(sequence, wanted)| *sequence.code() != code || *wanted != count);
        self.other.get_or_insert_with(|| (Sequence::new(code), count)).0.extend_to(count, budget)
    }

    /// The other game's values so far.
    pub fn sequence(&self, settings: &Settings) -> Option<&Sequence> {
        let (code, count) = other_game(settings);
        self.other
            .as_ref()
            .filter(|(sequence, wanted)| *sequence.code() == code && *wanted == count)
            .map(|(sequence, _)| sequence)
    }

    pub fn apply(&mut self, action: TableAction, chart: Chart, rules: Rules) {
        let guesses = &mut self.guesses[usize::from(chart == Chart::BlankValues)];
        match action {
            TableAction::ByPeriod(by_period) => self.by_period = by_period,
            TableAction::Guess(row) => {
                // One value more than is needed, so that the choices do not give the largest away.
                let largest =
                    (0..BLANK_ROWS).map(|row| right_guess(row, chart, rules)).fold(0, u32::max);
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
    pub fn guess(&self, row: usize, chart: Chart, rules: Rules) -> Option<(String, bool)> {
        let is_values = chart == Chart::BlankValues;
        let guess = (*self.guesses[usize::from(is_values)].get(row)?)?;
        let text =
            if is_values { guess.to_string() } else { Outcome::of(Nimber(guess)).letter().into() };
        Some((text, guess == right_guess(row, chart, rules)))
    }
}
