//! Where the places of a scene are.

use super::{
    Scene, Spot,
    circle::Circle,
    lines::Lines,
    track::{Point, Sizes, Track},
};
use crate::engine::Board;

pub struct Geometry {
    track: Box<dyn Track>,
    board: Board,
    pub sizes: Sizes,
}

impl Geometry {
    pub fn of(scene: &Scene) -> Self {
        let track: Box<dyn Track> = match &scene.straightened {
            Some(board) => Box::new(Lines::new(board, scene.is_large)),
            None => Box::new(Circle::new(scene.board.size())),
        };
        Self { sizes: track.sizes(), track, board: scene.board }
    }

    pub fn place(&self, place: usize) -> Option<Point> {
        self.track.point(place, 0.0, 0.0)
    }

    pub fn spot(&self, spot: Spot) -> Option<Point> {
        match spot {
            Spot::Skittle(place) => self.place(place),
            Spot::Gap(place) => self.track.point(place, 0.5, 0.0),
        }
    }

    /// Where a spot's dot goes. A gap's is on the lane.
    pub fn dot(&self, spot: Spot) -> Option<Point> {
        match spot {
            Spot::Skittle(place) => self.place(place),
            Spot::Gap(place) => self.track.point(place, 0.5, self.sizes.to_lane),
        }
    }

    /// An SVG path down the middle of the lane under `count` places from `first`.
    pub fn lane(&self, first: usize, count: usize) -> String {
        self.path(first, count, self.sizes.to_lane, self.sizes.overhang)
    }

    /// The same for all of a board's lanes. A ring's goes on to where it began.
    pub fn lanes(&self, board: &Board) -> String {
        match board.is_ring() {
            true => self.lane(1, board.size() + 1),
            false => board.rows().iter().map(|row| self.lane(row.start, row.length)).collect(),
        }
    }

    /// On crowded boards most places have no number.
    pub fn is_numbered(&self, place: usize) -> bool {
        let every = self.sizes.numbered;
        let crowds_the_first = every > 1 && self.board.size() + 1 - place < every * 3 / 5;
        place == 1 || (place.is_multiple_of(every) && !crowds_the_first)
    }

    /// Where a place's number goes.
    pub fn number(&self, place: usize) -> Option<Point> {
        self.track.point(place, 0.0, self.sizes.to_numbers)
    }

    /// Beside the middle of `count` places from `first`.
    pub fn beside(&self, first: usize, count: usize, aside: f64) -> Option<Point> {
        let along = if count.is_multiple_of(2) { 0.5 } else { 0.0 };
        self.track.point(self.board.after(first, (count - 1) / 2), along, aside)
    }

    /// An SVG path along `count` places from `first`, reaching `overhang` of a pitch past each end.
    pub fn path(&self, first: usize, count: usize, aside: f64, overhang: f64) -> String {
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
