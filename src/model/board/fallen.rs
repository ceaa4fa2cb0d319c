//! What the moves have left on a board: the skittles that lie there, and the ball.

use super::{Geometry, Point, Scene, Skittle};
use crate::engine::Move;

const SMALLEST_BALL: f64 = 240.0;
/// How far the ball rolls to the gap.
const RUN_UP: f64 = 1500.0;

/// A skittle that has been knocked down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lying {
    pub skittle: Skittle,
    /// It fell away from the ball.
    pub fell_left: bool,
    pub is_latest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LastMove {
    pub mv: Move,
    pub is_theirs: bool,
    /// An SVG path along the piece of lane that it took away.
    pub broken_lane: String,
    pub ball: Point,
    pub ball_width: f64,
    /// Where the ball came from, measured from where it rests.
    pub run_up: Point,
}

pub fn lying(scene: &Scene, geometry: &Geometry) -> Vec<Lying> {
    let of_move = |&mv: &Move| {
        let middle = geometry.beside(mv.first(), mv.count(), 0.0);
        mv.places().filter_map(move |place| {
            let centre = geometry.place(place)?;
            let skittle = Skittle { place, centre, height: geometry.sizes.skittle, is_dim: false };
            let is_latest = scene.moves.last() == Some(&mv);
            Some(Lying { skittle, fell_left: centre.x < middle?.x, is_latest })
        })
    };
    scene.moves.iter().flat_map(of_move).collect()
}

impl LastMove {
    pub fn of(scene: &Scene, geometry: &Geometry) -> Option<Self> {
        let (&mv, board, sizes) = (scene.moves.last()?, scene.board, geometry.sizes);
        let ball_width = (sizes.skittle * 0.34).max(SMALLEST_BALL);
        // With a skittle in the middle of the move, and no gap, the ball stops short of it.
        let aside = if mv.count().is_multiple_of(2) { sizes.to_lane } else { sizes.lane * 0.75 };
        let at = |aside| geometry.beside(mv.first(), mv.count(), aside);
        let (ball, from) = (at(aside)?, at(aside + RUN_UP)?);
        let [behind, ahead] = [board.before(mv.first()), board.after(mv.last(), 1)]
            .map(|neighbour| board.stands(neighbour));
        let first = if behind { board.before(mv.first()) } else { mv.first() };
        let count = mv.count() + usize::from(behind) + usize::from(ahead);
        Some(Self {
            mv,
            is_theirs: scene.last_is_theirs,
            broken_lane: geometry.lane(first, count),
            ball,
            ball_width,
            run_up: Point { x: from.x - ball.x, y: from.y - ball.y },
        })
    }
}
