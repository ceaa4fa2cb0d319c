//! From pointing, tapping and stepping to a move.

use super::{Spot, Target, distinct};
use crate::engine::{Board, Move};

/// What a person does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Point(Option<Spot>),
    Choose(Spot),
    /// A finger chooses too, but it had no way to point first.
    Tap(Spot),
    /// Holds a move until it is confirmed, for fingers that cannot be precise.
    Hold(Spot),
    /// Holds the next move clockwise, or the one before.
    Step {
        clockwise: bool,
    },
    Confirm,
    Cancel,
}

/// A move that is being chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub pointed: Option<Move>,
    pub held: Option<Move>,
    /// The held move may be a neighbour of the one that was meant.
    pub is_rough: bool,
    /// A skittle that was tapped, and waits for a neighbour.
    pub skittle: Option<usize>,
}

impl Aim {
    pub fn lit(&self) -> Option<Move> {
        self.pointed.or(self.held)
    }

    /// The skittles that could fall with the one that was tapped.
    pub fn partners(&self, board: &Board) -> Vec<usize> {
        let neighbours =
            self.skittle.into_iter().flat_map(|place| [board.before(place), board.after(place, 1)]);
        neighbours.filter(|&place| board.stands(place)).collect()
    }

    /// Follows a gesture, and returns the move if it completes one. Where there is a preview to
    /// read (`previews`), the first tap only holds a move and the second plays it.
    pub fn follow(
        &mut self,
        gesture: Gesture,
        board: &Board,
        targets: &[Target],
        previews: bool,
    ) -> Option<Move> {
        match gesture {
            Gesture::Point(spot) => {
                self.pointed = spot.and_then(|spot| self.move_at(spot, targets))
            }
            Gesture::Choose(spot) | Gesture::Tap(spot) | Gesture::Hold(spot) => {
                let mv = self.move_at(spot, targets);
                let is_rough = gesture == Gesture::Hold(spot);
                let is_first_tap = gesture == Gesture::Tap(spot) && previews && mv != self.held;
                if mv.is_some() && !is_rough && !is_first_tap {
                    return mv;
                }
                let skittle = match spot {
                    Spot::Skittle(place) if mv.is_none() && self.skittle != Some(place) => {
                        Some(place)
                    }
                    _ => None,
                };
                *self = Self {
                    pointed: None,
                    held: mv,
                    is_rough,
                    skittle: skittle.filter(|&place| board.stands(place)),
                };
            }
            Gesture::Step { clockwise } => {
                let mut moves: Vec<Move> = distinct(targets).iter().map(|&(_, mv)| mv).collect();
                if !clockwise {
                    moves.reverse();
                }
                let next =
                    moves.iter().position(|&mv| Some(mv) == self.held).map_or(0, |index| index + 1);
                *self = Self {
                    held: moves.get(next).or(moves.first()).copied(),
                    is_rough: true,
                    ..Self::default()
                };
            }
            Gesture::Confirm => return self.held,
            Gesture::Cancel => *self = Self::default(),
        }
        None
    }

    fn move_at(&self, spot: Spot, targets: &[Target]) -> Option<Move> {
        let completes_pair = |mv: Move| match (self.skittle, spot) {
            (Some(tapped), Spot::Skittle(place)) => {
                tapped != place && mv.takes(tapped) && mv.takes(place)
            }
            _ => false,
        };
        targets
            .iter()
            .find(|&&(target, mv)| target == spot || completes_pair(mv))
            .map(|&(_, mv)| mv)
    }
}
