//! The analysis, arranged for showing: lettered rows, and their sum in binary columns.

use crate::engine::{Analysis, Game, Nimber, Row};

/// With more rows than this, letters stop helping and rows are grouped by value.
const MOST_LETTERED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedRow {
    pub row: Row,
    pub letter: Option<char>,
    pub value: Nimber,
}

/// The rows that still have a move. Under misère they have no values, and so no marks.
pub fn marked_rows(analysis: &Analysis, game: Game) -> Vec<MarkedRow> {
    let live = || analysis.rows.iter().filter(|row| game.is_live(row.row.length));
    let mut letters = ('A'..).take(if live().count() <= MOST_LETTERED { MOST_LETTERED } else { 0 });
    live()
        .filter_map(|row| {
            Some(MarkedRow { row: row.row, letter: letters.next(), value: row.grundy? })
        })
        .collect()
}

/// The places of the skittles that no move can take.
pub fn lone_skittles(analysis: &Analysis, game: Game) -> Vec<usize> {
    let rows = analysis.rows.iter().map(|row| row.row);
    rows.filter(|row| !game.is_live(row.length)).map(|row| row.start).collect()
}

pub struct SumLine {
    pub letter: Option<char>,
    /// "6" skittles in a lettered row, or "3 rows" of one value.
    pub count: String,
    pub value: Nimber,
    /// What the line adds to the sum. An even number of equal values adds nothing.
    pub adds: Nimber,
    /// Whether pairing its rows off leaves one over.
    pub is_odd: bool,
}

pub fn sum_lines(rows: &[MarkedRow]) -> Vec<SumLine> {
    if rows.len() <= MOST_LETTERED {
        let line = |row: &MarkedRow| SumLine {
            letter: row.letter,
            count: row.row.length.to_string(),
            value: row.value,
            adds: row.value,
            is_odd: true,
        };
        return rows.iter().map(line).collect();
    }
    let largest = rows.iter().map(|row| row.value.0).max().unwrap_or(0);
    let group = |value: Nimber| {
        let equal = || rows.iter().map(|row| row.value).filter(|&other| other == value);
        let count = equal().count();
        (count > 0).then(|| SumLine {
            letter: None,
            count: super::words::counted(count, "row"),
            value,
            adds: equal().sum(),
            is_odd: count % 2 == 1,
        })
    };
    (0..=largest).map(Nimber).filter_map(group).collect()
}

/// The powers of two that these values need, largest first: at least 4, 2 and 1.
pub fn columns(rows: &[MarkedRow]) -> Vec<u32> {
    let largest = rows.iter().map(|row| row.value.0).fold(4, u32::max);
    (0..=largest.ilog2()).rev().map(|power| 1 << power).collect()
}

pub fn digits(value: Nimber, columns: &[u32]) -> Vec<u32> {
    columns.iter().map(|column| u32::from(value.0 & column != 0)).collect()
}
