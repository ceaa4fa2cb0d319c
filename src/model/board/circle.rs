//! Places round a circle.

use std::{f64::consts::TAU, ops::Range};

use super::track::{DISC_OVERHANG, Point, Sizes, Track, WIDTH};

const CENTRE: Point = Point { x: WIDTH / 2.0, y: WIDTH / 2.0 };
/// No skittle reaches further from the centre than this.
const OUTER_RADIUS: f64 = 4400.0;
/// Stars stand outside discs, and need this much room inside the numbers.
const STAR_ROOM: f64 = 380.0;
const NUMBER_RADIUS: f64 = 4630.0;
/// A pointer this far from the centre is on the ring.
const REACH: Range<f64> = 2700.0..5100.0;
const TALLEST_SKITTLE: f64 = 1500.0;
/// The share of the way between two places that a skittle may fill, so that gaps show at the sides.
const FILL: f64 = 0.8;
const NARROWEST_LANE: f64 = 300.0;
const MOST_UPRIGHT: usize = 44;

pub struct Circle {
    size: usize,
    radius: f64,
    skittle: f64,
}

impl Circle {
    pub fn new(size: usize) -> Self {
        let share = FILL * TAU / size as f64;
        let outer = OUTER_RADIUS - if size > MOST_UPRIGHT { STAR_ROOM } else { 0.0 };
        // Solves skittle = share × radius, with radius = outer − skittle / 2.
        let skittle = (share * outer / (1.0 + share / 2.0)).min(TALLEST_SKITTLE);
        Self { size, radius: outer - skittle / 2.0, skittle }
    }
}

impl Track for Circle {
    fn point(&self, place: usize, along: f64, aside: f64) -> Option<Point> {
        let (sin, cos) = ((place as f64 + along - 1.0) * TAU / self.size as f64).sin_cos();
        let radius = self.radius - aside;
        Some(Point { x: CENTRE.x + radius * sin, y: CENTRE.y - radius * cos })
    }

    fn join(&self, _: Point, to: Point, aside: f64) -> String {
        format!("A{0} {0} 0 0 1 {to}", (self.radius - aside).round())
    }

    fn needs_stop(&self, steps: usize) -> bool {
        steps.is_multiple_of(self.size.div_ceil(8))
    }

    fn nearest(&self, point: Point) -> Option<Point> {
        let from_centre = point.distance(CENTRE);
        let scale = self.radius / from_centre;
        REACH.contains(&from_centre).then_some(Point {
            x: CENTRE.x + (point.x - CENTRE.x) * scale,
            y: CENTRE.y + (point.y - CENTRE.y) * scale,
        })
    }

    fn sizes(&self) -> Sizes {
        let has_discs = self.size > MOST_UPRIGHT;
        Sizes {
            height: WIDTH,
            pitch: TAU * self.radius / self.size as f64,
            skittle: self.skittle,
            lane: (self.skittle * if has_discs { 1.3 } else { 0.72 }).max(NARROWEST_LANE),
            overhang: if has_discs { DISC_OVERHANG } else { 0.0 },
            has_discs,
            to_lane: 0.0,
            numbered: match self.size {
                _ if !has_discs => 1,
                ..=100 => 5,
                _ => 10,
            },
            to_numbers: self.radius - NUMBER_RADIUS,
            to_marks: (self.skittle / 2.0 + 240.0).max(440.0),
        }
    }
}
