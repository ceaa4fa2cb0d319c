//! The spots on a board that play a move.

use crate::engine::{Board, Game, Move, Rules};

/// Somewhere to point: a skittle, or the gap clockwise from a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Skittle(usize),
    Gap(usize),
}

/// A spot, and the move that choosing it plays.
pub type Target = (Spot, Move);

/// Every spot that plays a move, clockwise from the top. Several may play the same move.
pub fn targets(board: &Board, rules: Rules) -> Vec<Target> {
    let mut targets = Vec::new();
    for place in (1..=board.size()).filter(|&place| board.stands(place)) {
        let (before, after) = (board.before(place), board.after(place, 1));
        let on_skittle = match rules.game {
            Game::DawsonsKayles => None,
            Game::Kayles => Some(board.span(place, 1)),
            Game::DawsonsChess => {
                let count =
                    1 + usize::from(board.stands(before)) + usize::from(board.stands(after));
                Some(board.span(
                    if board.stands(before) { before } else { place },
                    count.min(board.size()),
                ))
            }
        };
        targets.extend(on_skittle.map(|mv| (Spot::Skittle(place), mv)));
        if rules.game != Game::DawsonsChess && board.stands(after) {
            targets.push((Spot::Gap(place), board.span(place, 2)));
        }
    }
    targets
}

/// The first target for each move.
pub fn distinct(targets: &[Target]) -> Vec<Target> {
    // Targets for one move are at most two apart, or else at the two ends of the list.
    let is_repeat = |index: usize| {
        let mut nearby = targets[..index].iter().rev().take(2).chain(targets[..index].first());
        nearby.any(|earlier| earlier.1 == targets[index].1)
    };
    (0..targets.len()).filter(|&index| !is_repeat(index)).map(|index| targets[index]).collect()
}

/// While a board is being set up, every place is a target.
pub fn every_place(board: &Board) -> Vec<Target> {
    (1..=board.size()).map(|place| (Spot::Skittle(place), board.span(place, 1))).collect()
}
