//! The rows of an analysis, as they are named on screen.

use crate::engine::{Analysis, Board, Game, Move, Nimber, Row, sorting::sort_by_key};

/// With more rows than this, letters stop helping.
const MOST_LETTERED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ValuedRow {
    pub row: Row,
    /// From 0 for A.
    pub letter: Option<usize>,
    pub value: Nimber,
}

/// A row that belongs with the others of its group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowGroup {
    pub row: Row,
    pub group: usize,
}

impl RowGroup {
    pub fn letter(group: usize) -> String {
        ('A'..='Z').cycle().skip(group).take(1).collect()
    }
}

/// The rows that still have a move after these moves, in the order of their letters.
pub fn valued_rows(start: Board, moves: &[Move], game: Game) -> Vec<ValuedRow> {
    let (mut board, mut rows) = (start, lettered(&start, &[], game));
    for &mv in moves {
        board = board.without(mv);
        rows = lettered(&board, &rows, game);
    }
    sort_by_key(&mut rows, |row| row.letter);
    rows
}

/// A row keeps the letter that it had `before` a move. So does the first piece of a row that was
/// broken, and the second gets one that no row had.
fn lettered(board: &Board, before: &[ValuedRow], game: Game) -> Vec<ValuedRow> {
    let live: Vec<Row> = board.live_rows(game).collect();
    let mut unclaimed = before.to_vec();
    let mut unused = (0..).filter(|&letter| before.iter().all(|it| it.letter != Some(letter)));
    let mut letter = |row: Row| {
        let held = |it: &ValuedRow| board.steps(it.row.start, row.start) < it.row.length;
        let kept = unclaimed.iter().position(held).and_then(|at| unclaimed.remove(at).letter);
        kept.or_else(|| unused.next())
    };
    let valued = |&row: &Row| ValuedRow {
        row,
        letter: if live.len() <= MOST_LETTERED { letter(row) } else { None },
        value: game.row_value(row.length),
    };
    live.iter().map(valued).collect()
}

/// The rows that have no move.
pub fn dead_rows(analysis: &Analysis, game: Game) -> Vec<Row> {
    analysis.rows.iter().map(|row| row.row).filter(|row| !game.is_live(row.length)).collect()
}
