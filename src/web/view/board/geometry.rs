//! Where things are, in units of which the board is 10,000 wide. Whole numbers are fine enough,
//! and they keep the code that prints fractions out of the download.

use std::f64::consts::TAU;

use js_sys::Math;

use crate::{
    engine::{Board, Move},
    model::aim::Spot,
};

pub const WIDTH: i32 = 10_000;
const CENTRE: f64 = 5000.0;
/// No skittle reaches further from the centre than this.
const OUTER_RADIUS: f64 = 4150.0;
const NUMBER_RADIUS: f64 = 4490.0;
const TALLEST_SKITTLE: f64 = 1300.0;
/// The share of the way between two places that a skittle may fill, so that gaps show at the sides.
const FILL: f64 = 0.7;
const MOST_UPRIGHT: usize = 44;

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn distance(self, other: Self) -> i32 {
        let (dx, dy) =
            (f64::from(self.x) - f64::from(other.x), f64::from(self.y) - f64::from(other.y));
        (dx * dx + dy * dy).sqrt() as i32
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

pub struct Geometry {
    size: usize,
    radius: f64,
    /// From one place to the next, along the circle.
    pub pitch: i32,
    /// A skittle's height, or a disc's width.
    pub skittle: i32,
    pub has_discs: bool,
}

impl Geometry {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let share = FILL * TAU / size as f64;
        // Solves skittle = share × radius, with radius = OUTER_RADIUS − skittle / 2.
        let skittle = (share * OUTER_RADIUS / (1.0 + share / 2.0)).min(TALLEST_SKITTLE);
        let radius = OUTER_RADIUS - skittle / 2.0;
        let pitch = (TAU * radius / size as f64) as i32;
        Self { size, radius, pitch, skittle: skittle as i32, has_discs: size > MOST_UPRIGHT }
    }

    fn polar(&self, place: f64, radius: f64) -> Point {
        let angle = (place - 1.0) * TAU / self.size as f64;
        Point {
            x: (CENTRE + radius * Math::sin(angle)) as i32,
            y: (CENTRE - radius * Math::cos(angle)) as i32,
        }
    }

    pub fn place(&self, place: usize) -> Point {
        self.polar(place as f64, self.radius)
    }

    pub fn spot(&self, spot: Spot) -> Point {
        match spot {
            Spot::Skittle(place) => self.place(place),
            Spot::Gap(place) => self.polar(place as f64 + 0.5, self.radius),
        }
    }

    /// Where a place's number goes. On crowded boards most places have none.
    pub fn number(&self, place: usize) -> Option<Point> {
        let every = match (self.has_discs, self.size) {
            (false, _) => 1,
            (true, ..=100) => 5,
            (true, _) => 10,
        };
        let crowds_the_first = every > 1 && self.size + 1 - place < every * 3 / 5;
        let is_shown = place == 1 || (place.is_multiple_of(every) && !crowds_the_first);
        is_shown.then(|| self.polar(place as f64, NUMBER_RADIUS))
    }

    /// An SVG path through the places of a move.
    pub fn path(&self, mv: Move) -> String {
        let radius = self.radius as i32;
        let mut path = format!("M{}h0", self.place(mv.first()));
        for place in mv.places().skip(1) {
            path += &format!("A{radius} {radius} 0 0 1 {}", self.place(place));
        }
        path
    }

    /// The nearest point on the line that the skittles stand on, unless that is far away.
    pub fn onto_track(&self, point: Point) -> Option<Point> {
        let centre = Point { x: WIDTH / 2, y: WIDTH / 2 };
        let from_centre = f64::from(point.distance(centre));
        let scaled =
            |along: i32| (CENTRE + f64::from(along - centre.x) * self.radius / from_centre) as i32;
        (2700.0..5100.0)
            .contains(&from_centre)
            .then(|| Point { x: scaled(point.x), y: scaled(point.y) })
    }
}
