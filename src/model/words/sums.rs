//! Nim-sums and the mex, written out.

use super::list_of;
use crate::engine::{Board, Game, Nimber};

/// More values than this are not listed one by one.
pub const MOST_LISTED: usize = 8;

/// "3 ⊕ 1 = 2", or only the total where there is nothing to add or too much.
pub fn working(board: &Board, game: Game) -> String {
    let values: Vec<String> =
        board.live_lengths(game).iter().map(|&length| game.row_value(length).to_string()).collect();
    match values.len() {
        2..=MOST_LISTED => format!("{} =\u{a0}{}", values.join("\u{a0}⊕\u{a0}"), board.value(game)),
        _ => board.value(game).to_string(),
    }
}

/// How the values that moves leave give a row its own.
pub fn mex_sentence(left: &[Nimber]) -> String {
    let largest = left.iter().map(|value| value.0).max();
    let Some(largest) = largest else { return "There is no move, so it is worth 0.".into() };
    let distinct = list_of((0..=largest).map(Nimber).filter(|value| left.contains(value)));
    format!(
        "The moves leave boards worth {distinct}. The smallest number missing is\u{a0}{}.",
        Nimber::mex(left)
    )
}
