//! What skittles stand along. Lengths are in units of which the board is [`WIDTH`] wide.

use std::fmt;

pub const WIDTH: f64 = 10_000.0;

/// A position, in the board's own units. `Display` writes it for SVG.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // As integers, which are cheaper to write than floats.
        write!(f, "{} {}", self.x.round() as i32, self.y.round() as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    pub height: f64,
    /// From one place to the next.
    pub pitch: f64,
    /// A skittle's height, or a disc's width.
    pub skittle: f64,
    /// How wide a lane is.
    pub lane: f64,
    /// How far a lane's middle line runs past the places at its ends, in pitches.
    pub overhang: f64,
    /// Skittles are too many to stand upright, and are seen from above.
    pub has_discs: bool,
    /// One place in this many shows its number.
    pub numbered: usize,
    pub to_lane: f64,
    pub to_numbers: f64,
    pub to_marks: f64,
}

/// Round ends would close the break between two rows of discs, so their lanes are cut square.
pub const DISC_OVERHANG: f64 = 0.46;

pub trait Track {
    /// The point `along` pitches past a place, and `aside` units toward the marks on rows (away
    /// from the numbers). `None` for a place that is not drawn.
    fn point(&self, place: usize, along: f64, aside: f64) -> Option<Point>;
    /// The SVG path command that leads to a point from the one before it.
    fn join(&self, from: Point, to: Point, aside: f64) -> String;
    /// Whether a path must pass through the place this many steps along it to keep its shape.
    fn needs_stop(&self, steps: usize) -> bool;
    /// The nearest point on the track, unless that is far away.
    fn nearest(&self, point: Point) -> Option<Point>;
    fn sizes(&self) -> Sizes;
}
