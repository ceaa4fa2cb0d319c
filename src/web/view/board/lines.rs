//! Rows drawn straight, like lines of text.

use super::geometry::{Point, Sizes, Track, WIDTH};
use crate::engine::Board;

const MARGIN: i32 = 400;
const TALLEST_SKITTLE: i32 = 1250;
/// What a line needs besides its skittles: numbers above, and a mark below.
const ABOVE: i32 = 420;
const BELOW: i32 = 640;
/// Stars stand above discs, and need this much room under the numbers.
const STAR_ROOM: i32 = 120;
const TALLEST_BOARD: i32 = 7900;
/// Up to this many rows get a line each, so that equal rows stand one above the other.
const MOST_STACKED: usize = 4;

pub struct Lines {
    /// Indexed by place.
    points: Vec<Option<Point>>,
    sizes: Sizes,
}

impl Lines {
    /// The widest spacing at which the whole board fits.
    pub fn new(board: &Board) -> Self {
        let rows = board.rows();
        let longest = rows.iter().map(|row| row.length).fold(0, usize::max);
        let mut columns = longest.clamp(7, 34);
        loop {
            let lines =
                Self::with_columns(board, columns, rows.len() <= MOST_STACKED && columns < 50);
            if lines.sizes.height <= TALLEST_BOARD {
                return lines;
            }
            columns += 1;
        }
    }

    fn with_columns(board: &Board, columns: usize, is_stacked: bool) -> Self {
        // Each line's places, with 0 for the space between two rows.
        let mut lines: Vec<Vec<usize>> = Vec::new();
        for row in board.rows() {
            let places: Vec<usize> =
                (0..row.length).map(|steps| board.after(row.start, steps)).collect();
            match lines.last_mut() {
                Some(line) if !is_stacked && line.len() + 1 + row.length <= columns => {
                    line.push(0);
                    line.extend(places);
                }
                _ => lines.extend(places.chunks(columns).map(<[usize]>::to_vec)),
            }
        }
        let pitch = (WIDTH - 2 * MARGIN) / columns as i32;
        let has_discs = columns > 24;
        let room =
            (TALLEST_BOARD - MARGIN) / lines.len().clamp(1, MOST_STACKED) as i32 - ABOVE - BELOW;
        let skittle = if has_discs {
            pitch * 7 / 10
        } else {
            (pitch * 12 / 10).min(TALLEST_SKITTLE).min(room)
        };
        let star_room = if has_discs { STAR_ROOM } else { 0 };
        let line_height = ABOVE + star_room + skittle + BELOW;
        let mut points = vec![None; board.size() + 1];
        for (index, line) in lines.iter().enumerate() {
            let left = (WIDTH - pitch * (line.len() as i32 - 1)) / 2;
            let y = MARGIN + index as i32 * line_height + ABOVE + star_room + skittle / 2;
            for (column, &place) in line.iter().enumerate().filter(|&(_, &place)| place > 0) {
                points[place] = Some(Point { x: left + column as i32 * pitch, y });
            }
        }
        let sizes = Sizes {
            height: MARGIN + lines.len().max(1) as i32 * line_height,
            pitch,
            skittle,
            has_discs,
            numbered: if columns > 20 { 5 } else { 1 },
            to_numbers: -skittle / 2 - star_room - 260,
            to_marks: skittle / 2 + 300,
        };
        Self { points, sizes }
    }
}

impl Track for Lines {
    fn point(&self, place: usize, along: f64, aside: i32) -> Option<Point> {
        let Point { x, y } = (*self.points.get(place)?)?;
        Some(Point { x: x + (along * f64::from(self.sizes.pitch)) as i32, y: y + aside })
    }

    /// A row too long for one line runs off its end, and on at the start of the next.
    fn join(&self, from: Point, to: Point, _: i32) -> String {
        let half = self.sizes.pitch / 2;
        if from.y == to.y { format!("L{to}") } else { format!("h{half}M{to}m-{half} 0L{to}") }
    }

    fn needs_stop(&self, _: usize) -> bool {
        true
    }

    fn nearest(&self, point: Point) -> Option<Point> {
        let reach = self.sizes.skittle / 2 + ABOVE;
        let line = self.points.iter().flatten().find(|place| (place.y - point.y).abs() <= reach)?;
        Some(Point { x: point.x, y: line.y })
    }

    fn sizes(&self) -> Sizes {
        self.sizes
    }
}
