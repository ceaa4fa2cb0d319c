//! Where things are, in units of which the board is 10,000 wide. Whole numbers are fine enough,
//! and they keep the code that prints fractions out of the download.

use super::{circle::Circle, lines::Lines};
use crate::{engine::Board, model::aim::Spot};

pub const WIDTH: i32 = 10_000;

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

/// What the skittles stand along.
pub trait Track {
    /// The point `along` pitches past a place, and `aside` units toward the marks on rows (away
    /// from the numbers). `None` for a place that is not drawn.
    fn point(&self, place: usize, along: f64, aside: i32) -> Option<Point>;
    /// The SVG path command that leads to a point from the one before it.
    fn join(&self, from: Point, to: Point, aside: i32) -> String;
    /// Whether a path must pass through the place this many steps along it to keep its shape.
    fn needs_stop(&self, steps: usize) -> bool;
    /// The nearest point on the track, unless that is far away.
    fn nearest(&self, point: Point) -> Option<Point>;
    fn sizes(&self) -> Sizes;
}

#[derive(Clone, Copy)]
pub struct Sizes {
    pub height: i32,
    /// From one place to the next.
    pub pitch: i32,
    /// A skittle's height, or a disc's width.
    pub skittle: i32,
    pub has_discs: bool,
    /// One place in this many shows its number.
    pub numbered: usize,
    pub to_numbers: i32,
    pub to_marks: i32,
}

pub struct Geometry {
    track: Box<dyn Track>,
    board: Board,
    pub sizes: Sizes,
}

impl Geometry {
    pub fn new(board: Board, frame: Option<Board>) -> Self {
        let track: Box<dyn Track> = match frame {
            Some(frame) => Box::new(Lines::new(&frame)),
            None => Box::new(Circle::new(board.size())),
        };
        Self { sizes: track.sizes(), track, board }
    }

    pub fn place(&self, place: usize) -> Option<Point> {
        self.track.point(place, 0.0, 0)
    }

    pub fn spot(&self, spot: Spot) -> Point {
        let point = match spot {
            Spot::Skittle(place) => self.place(place),
            Spot::Gap(place) => self.track.point(place, 0.5, 0),
        };
        point.unwrap_or(Point { x: 0, y: 0 })
    }

    /// Where a place's number goes. On crowded boards most places have none.
    pub fn number(&self, place: usize) -> Option<Point> {
        let every = self.sizes.numbered;
        let crowds_the_first = every > 1 && self.board.size() + 1 - place < every * 3 / 5;
        let is_shown = place == 1 || (place.is_multiple_of(every) && !crowds_the_first);
        self.track.point(place, 0.0, self.sizes.to_numbers).filter(|_| is_shown)
    }

    /// Beside the middle of `count` places from `first`.
    pub fn beside(&self, first: usize, count: usize, aside: i32) -> Option<Point> {
        let along = if count.is_multiple_of(2) { 0.5 } else { 0.0 };
        self.track.point(self.board.after(first, (count - 1) / 2), along, aside)
    }

    /// An SVG path along `count` places from `first`, reaching `overhang` of a pitch past each end.
    pub fn path(&self, first: usize, count: usize, aside: i32, overhang: f64) -> String {
        let last = self.board.after(first, count - 1);
        let stops = (0..count)
            .filter(|steps| self.track.needs_stop(*steps) || steps + 1 == count)
            .map(|steps| (self.board.after(first, steps), 0.0));
        let stops = [(first, -overhang)].into_iter().chain(stops).chain([(last, overhang)]);
        let (mut path, mut previous) = (String::new(), None);
        for point in stops.filter_map(|(place, along)| self.track.point(place, along, aside)) {
            path += &match previous.replace(point) {
                Some(previous) => self.track.join(previous, point, aside),
                None => format!("M{point}h0"),
            };
        }
        path
    }

    pub fn onto_track(&self, point: Point) -> Option<Point> {
        self.track.nearest(point)
    }
}
