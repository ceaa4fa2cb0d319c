//! Standing up and removing skittles, to make a board.

use super::{Aim, Gesture, every_place};
use crate::engine::{Board, BoardError};

/// The board with one place changed, if the gesture chose one.
pub fn edited(mut board: Board, aim: &mut Aim, gesture: Gesture) -> Option<Board> {
    let place = aim.follow(gesture, &board, &every_place(&board), false)?.first();
    board.set(place, !board.stands(place));
    Some(board)
}

/// Places come and go at the end, and a new one has a skittle.
pub fn resized(board: Board, size: usize) -> Result<Board, BoardError> {
    let mut resized = Board::ring(size)?;
    (1..=board.size()).for_each(|place| resized.set(place, board.stands(place)));
    Ok(resized)
}
