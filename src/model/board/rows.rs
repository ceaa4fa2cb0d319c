//! The rows of an analysis, as they are named on screen.

use crate::engine::{Analysis, Game, Nimber, Row};

/// With more rows than this, letters stop helping.
const MOST_LETTERED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ValuedRow {
    pub row: Row,
    pub letter: Option<char>,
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

/// The rows that still have a move. Under misère they have no values, and so there are none.
pub fn valued_rows(analysis: &Analysis, game: Game) -> Vec<ValuedRow> {
    let live: Vec<_> = analysis.rows.iter().filter(|row| game.is_live(row.row.length)).collect();
    let is_lettered = live.len() <= MOST_LETTERED;
    let valued = live.iter().zip('A'..).filter_map(|(row, letter)| {
        Some(ValuedRow { row: row.row, letter: is_lettered.then_some(letter), value: row.grundy? })
    });
    valued.collect()
}

/// The rows that have no move.
pub fn dead_rows(analysis: &Analysis, game: Game) -> Vec<Row> {
    analysis.rows.iter().map(|row| row.row).filter(|row| !game.is_live(row.length)).collect()
}
