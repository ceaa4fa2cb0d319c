//! Rows drawn straight, like lines of text.

use super::track::{DISC_OVERHANG, Point, Sizes, Track, WIDTH};
use crate::engine::Board;

const MARGIN: f64 = 400.0;
const TALLEST_SKITTLE: f64 = 1250.0;
const TALLEST_LARGE_SKITTLE: f64 = 2100.0;
/// What a line needs besides its skittles: numbers above, and a mark below.
const ABOVE: f64 = 420.0;
const BELOW: f64 = 720.0;
/// Stars stand above discs, and need this much room under the numbers.
const STAR_ROOM: f64 = 120.0;
const TALLEST_BOARD: f64 = 7900.0;
/// Up to this many rows get a line each, so that equal rows stand one above the other.
const MOST_STACKED: usize = 4;
/// A longer row runs on to another line.
const LONGEST_LINE: usize = 40;

/// A longer line has discs.
const MOST_UPRIGHT: usize = 24;

pub struct Lines {
    /// Indexed by place.
    points: Vec<Option<Point>>,
    sizes: Sizes,
}

impl Lines {
    /// The widest spacing at which the whole board fits.
    pub fn new(board: &Board, is_large: bool) -> Self {
        let rows = board.rows();
        let longest = rows.iter().map(|row| row.length).fold(0, usize::max);
        let (fewest, tallest) =
            if is_large { (5, TALLEST_LARGE_SKITTLE) } else { (7, TALLEST_SKITTLE) };
        let mut columns = longest.clamp(fewest, LONGEST_LINE);
        loop {
            let is_stacked = rows.len() <= MOST_STACKED && columns < 50;
            let lines = Self::with_columns(board, columns, is_stacked, tallest);
            if lines.sizes.height.floor() <= TALLEST_BOARD {
                return lines;
            }
            columns += 1;
        }
    }

    /// Whether every row has upright skittles, and so one line to itself or to share.
    pub fn fits(board: &Board) -> bool {
        !Self::new(board, true).sizes.has_discs
    }

    fn with_columns(board: &Board, columns: usize, is_stacked: bool, tallest: f64) -> Self {
        let lines = wrap(board, columns, is_stacked);
        let pitch = (WIDTH - 2.0 * MARGIN) / columns as f64;
        let has_discs = columns > MOST_UPRIGHT;
        let room =
            (TALLEST_BOARD - MARGIN) / lines.len().clamp(1, MOST_STACKED) as f64 - ABOVE - BELOW;
        let (skittle, star_room) = match has_discs {
            true => (pitch * 0.7, STAR_ROOM),
            false => ((pitch * 1.2).min(tallest).min(room), 0.0),
        };
        let line_height = ABOVE + star_room + skittle + BELOW;
        let mut points = vec![None; board.size() + 1];
        for (index, line) in lines.iter().enumerate() {
            // A line that carries a row on starts at the margin, and any other is centred.
            let carries_on = line[0].is_some_and(|first| board.stands(board.before(first)));
            let width = if carries_on { columns } else { line.len() };
            let left = (WIDTH - pitch * (width as f64 - 1.0)) / 2.0;
            let y = MARGIN + index as f64 * line_height + ABOVE + star_room + skittle / 2.0;
            for (column, place) in line.iter().enumerate() {
                if let Some(place) = *place {
                    points[place] = Some(Point { x: left + column as f64 * pitch, y });
                }
            }
        }
        let sizes = Sizes {
            height: MARGIN + lines.len().max(1) as f64 * line_height,
            pitch,
            skittle,
            lane: skittle * if has_discs { 1.5 } else { 0.58 },
            overhang: if has_discs { DISC_OVERHANG } else { 0.12 },
            has_discs,
            to_lane: if has_discs { 0.0 } else { skittle * 0.29 },
            numbered: if columns > 20 { 5 } else { 1 },
            to_numbers: -skittle / 2.0 - star_room - 260.0,
            to_marks: skittle * 0.58 + 290.0,
        };
        Self { points, sizes }
    }
}

/// Each line's places, with `None` for the space between two rows.
fn wrap(board: &Board, columns: usize, is_stacked: bool) -> Vec<Vec<Option<usize>>> {
    let mut lines: Vec<Vec<_>> = Vec::new();
    for row in board.rows() {
        let places: Vec<_> =
            (0..row.length).map(|steps| Some(board.after(row.start, steps))).collect();
        match lines.last_mut() {
            Some(line) if !is_stacked && line.len() + 1 + row.length <= columns => {
                line.push(None);
                line.extend(places);
            }
            _ => lines.extend(places.chunks(columns).map(<[_]>::to_vec)),
        }
    }
    lines
}

impl Track for Lines {
    fn point(&self, place: usize, along: f64, aside: f64) -> Option<Point> {
        let Point { x, y } = (*self.points.get(place)?)?;
        Some(Point { x: x + along * self.sizes.pitch, y: y + aside })
    }

    /// A row too long for one line runs off its end, and on at the start of the next.
    fn join(&self, from: Point, to: Point, _: f64) -> String {
        let half = (self.sizes.pitch / 2.0).round();
        if from.y == to.y { format!("L{to}") } else { format!("h{half}M{to}m-{half} 0L{to}") }
    }

    fn needs_stop(&self, _: usize) -> bool {
        true
    }

    fn nearest(&self, point: Point) -> Option<Point> {
        let reach = self.sizes.skittle / 2.0 + ABOVE;
        let line = self.points.iter().flatten().find(|place| (place.y - point.y).abs() <= reach)?;
        Some(Point { x: point.x, y: line.y })
    }

    fn sizes(&self) -> Sizes {
        self.sizes
    }
}
