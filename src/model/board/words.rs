//! Boards in words.

use super::{mixed_spots, targets};
use crate::{
    engine::{Board, Game, Move, Row, Rules},
    model::text::{Message, message},
};

/// Every skittle on a board, for those who cannot see it.
pub fn describe(board: &Board) -> Message {
    let size = board.size();
    let row = |&Row { start, length }: &Row| {
        message!(board_listed_row, length, start, end = board.after(start, length - 1))
    };
    match board.rows().as_slice() {
        _ if board.is_ring() => message!(board_is_ring, size),
        [] => message!(board_is_empty, size),
        rows => message!(board_has_rows, size, rows = rows.iter().map(row).collect::<Vec<_>>()),
    }
}

/// How to read the stars on these moves.
pub fn stars_legend(board: &Board, rules: Rules, winning: &[Move]) -> Message {
    let has_counts = !mixed_spots(winning, &targets(board, rules)).is_empty();
    message!(note_stars).then(has_counts.then(|| message!(note_star_counts)))
}

/// The lengths of the rows that still have a move, as the arguments of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// `ring`, `nothing`, `row` or `rows`: it chooses the form of a sentence.
    pub form: &'static str,
    pub lengths: Vec<usize>,
}

impl Shape {
    pub fn of(board: &Board, game: Game) -> Self {
        match board.is_ring() {
            true => Self { form: "ring", lengths: vec![board.size()] },
            false => Self::of_rows(board.live_lengths(game)),
        }
    }

    pub fn of_rows(mut lengths: Vec<usize>) -> Self {
        lengths.retain(|&length| length > 0);
        let form = match lengths.len() {
            0 => "nothing",
            1 => "row",
            _ => "rows",
        };
        Self { form, lengths }
    }
}
