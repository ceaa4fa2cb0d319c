//! From pointing, tapping and stepping to a move.

use super::{Spot, Target, distinct, moves_at};
use crate::engine::{Board, Move};

/// What a person does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Point(Option<Spot>),
    Choose(Spot),
    /// A finger chooses too, but it had no way to point first.
    Tap(Spot),
    /// Keys and buttons name a move itself, wherever it is.
    Light(Option<Move>),
    Play(Move),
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
    /// A spot that was tapped, and waits for one of its several moves.
    pub shared: Option<Spot>,
}

impl Aim {
    pub fn lit(&self) -> Option<Move> {
        self.pointed.or(self.held)
    }

    /// The skittles that could fall with the one that was tapped.
    pub fn partners(&self, targets: &[Target]) -> Vec<usize> {
        let pairs = targets
            .iter()
            .filter(|(_, mv)| mv.count() == 2 && self.skittle.is_some_and(|it| mv.takes(it)));
        pairs.flat_map(|(_, mv)| mv.places()).filter(|&place| Some(place) != self.skittle).collect()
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
        let is_legal = |mv: &Move| targets.iter().any(|(_, legal)| legal == mv);
        match gesture {
            Gesture::Light(mv) => self.pointed = mv.filter(is_legal),
            Gesture::Play(mv) => return Some(mv).filter(is_legal),
            Gesture::Choose(spot) | Gesture::Tap(spot) if moves_at(spot, targets).len() > 1 => {
                *self =
                    Self { shared: (self.shared != Some(spot)).then_some(spot), ..Self::default() };
            }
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
                    shared: None,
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
                mv.count() == 2 && tapped != place && mv.takes(tapped) && mv.takes(place)
            }
            _ => false,
        };
        targets
            .iter()
            .find(|&&(target, mv)| target == spot || completes_pair(mv))
            .map(|&(_, mv)| mv)
    }
}
