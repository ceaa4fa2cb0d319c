//! A board for each day. Links depend on them, so no draw here may ever change.

use crate::engine::{Analysis, Board, Rules, random::Random};

/// From Monday: the fewest and most skittles, how many rows, and at most one move in how many wins.
const WEEK: [(usize, usize, usize, usize); 7] = [
    (8, 11, 2, 3),
    (12, 14, 2, 4),
    (15, 17, 3, 5),
    (18, 20, 3, 6),
    (21, 24, 3, 8),
    (25, 28, 4, 10),
    (29, 33, 4, 12),
];

/// `weekday` counts from 0 for Monday.
pub fn board(date: &str, weekday: usize) -> Option<Board> {
    let (fewest, most, rows, rarity) = WEEK[weekday % WEEK.len()];
    let (mut random, rules) = (Random::new(date, "daily puzzle"), Rules::default());
    std::iter::repeat(()).find_map(|()| {
        let lengths: Vec<usize> = (0..rows).map(|_| random.between(2, 2 * most / rows)).collect();
        let board =
            Board::of_rows(&lengths).ok().filter(|it| (fewest..=most).contains(&it.skittles()))?;
        let winning = Analysis::of_normal(&board, rules.game).winning_moves.len();
        (winning > 0 && winning * rarity <= board.moves(rules).len()).then_some(board)
    })
}
