//! Boards and moves in words, for those who cannot see them.

use super::{counted, list, list_of};
use crate::engine::{Board, Game, Move};

/// "3 and 4".
pub fn places(mv: Move) -> String {
    list_of(mv.places())
}

pub fn move_name(mv: Move) -> String {
    format!("Knock down {}", places(mv))
}

pub fn describe(board: &Board) -> String {
    if board.is_ring() {
        return format!("An unbroken ring of {} skittles.", board.size());
    }
    let mut rows: Vec<String> = Vec::new();
    for row in board.rows() {
        rows.push(match row.length {
            1 => format!("a lone skittle at {}", row.start),
            length => format!(
                "a row of {length} from {} to {}",
                row.start,
                board.after(row.start, length - 1)
            ),
        });
    }
    let standing = if rows.is_empty() { "no skittles".into() } else { list(&rows) };
    format!("{}, with {standing}.", counted(board.size(), "place"))
}

/// "a row of 5", "rows of 2 and 3". Dead weight is left out.
pub fn shape(board: &Board, game: Game) -> String {
    match board.live_lengths(game)[..] {
        _ if board.is_ring() => format!("a ring of {}", board.size()),
        [] => "no move".into(),
        [only] => format!("a row of {only}"),
        ref lengths => format!("rows of {}", list_of(lengths)),
    }
}
