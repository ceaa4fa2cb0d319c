//! From the screen back to the board, through whatever turns, zooms or tilts the page around it.

use super::Point;

/// Where a rectangle's corners are on screen, clockwise from its top left.
#[derive(Clone, Copy, Debug)]
pub struct Projection(pub [Point; 4]);

impl Projection {
    /// How long the top side is on screen.
    pub fn width(self) -> f64 {
        self.0[0].distance(self.0[1])
    }

    /// How far across and down the rectangle a point on screen is, each from 0 to 1.
    ///
    /// A share `(u, v)` is drawn at `(origin + u × across + v × down) / (1 + u × g + v × h)`.
    /// The corners fix `g` and `h`, and the point then gives two linear equations for `u` and `v`.
    pub fn shares(self, point: Point) -> [f64; 2] {
        let [origin, right, far, below] = self.0;
        let bend = minus(minus(far, right), minus(below, origin));
        let [g, h] = solve(minus(right, far), minus(below, far), bend);
        let side = |corner: Point, tilt: f64| Point {
            x: corner.x - origin.x + tilt * (corner.x - point.x),
            y: corner.y - origin.y + tilt * (corner.y - point.y),
        };
        solve(side(right, g), side(below, h), minus(point, origin))
    }
}

fn minus(one: Point, other: Point) -> Point {
    Point { x: one.x - other.x, y: one.y - other.y }
}

/// How much of `first` and of `second` add up to `sum`.
fn solve(first: Point, second: Point, sum: Point) -> [f64; 2] {
    let cross = |one: Point, other: Point| one.x * other.y - one.y * other.x;
    [cross(sum, second), cross(first, sum)].map(|area| area / cross(first, second))
}
