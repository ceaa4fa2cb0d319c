//! Where a graph's positions and arrows go, in units of which a skittle is 100 tall.

use super::{Arrow, Graph};
use crate::model::board::Point;

const PITCH: f64 = 56.0;
/// Room for the words "No move left".
const EMPTY_WIDTH: f64 = 330.0;
/// The part of a position that its letter or value takes.
pub const MARK_WIDTH: f64 = 130.0;
const HEIGHT: f64 = 136.0;
/// Between two positions side by side, and between those that an arrow joins.
const GAP: f64 = 36.0;
const ARROW_ROOM: f64 = 120.0;
/// An arrow stops this far short, to leave room for its head.
const HEAD: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub centre: Point,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GraphLayout {
    pub size: Point,
    /// One for each of the graph's nodes, and one for each of its arrows.
    pub frames: Vec<Frame>,
    pub lines: Vec<[Point; 2]>,
}

impl GraphLayout {
    pub fn of(graph: &Graph) -> Self {
        let frame = |slots: usize| Frame {
            width: MARK_WIDTH + if slots == 0 { EMPTY_WIDTH } else { slots as f64 * PITCH },
            height: HEIGHT,
            ..Frame::default()
        };
        let mut frames: Vec<Frame> =
            graph.nodes.iter().map(|node| frame(node.lineup.0.len())).collect();
        let size =
            if graph.is_shallow { sideways(&mut frames) } else { downward(&mut frames, graph) };
        let line = |arrow: &Arrow| join(frames[arrow.from], frames[arrow.to], graph.is_shallow);
        Self { size, lines: graph.arrows.iter().map(line).collect(), frames }
    }
}

/// A layer for each height, with the end of the game at the bottom.
fn downward(frames: &mut [Frame], graph: &Graph) -> Point {
    let of_height =
        |height| (0..frames.len()).filter(|&node| graph.height(node) == height).collect();
    let layers: Vec<Vec<usize>> = (0..=graph.height(0)).rev().map(of_height).collect();
    let filled: Vec<f64> =
        layers.iter().map(|layer| layer.iter().map(|&node| frames[node].width).sum()).collect();
    let width = layers
        .iter()
        .zip(&filled)
        .map(|(layer, filled)| filled + layer.len() as f64 * GAP)
        .fold(0.0, f64::max);
    for (depth, (layer, filled)) in layers.iter().zip(filled).enumerate() {
        let space = (width - filled) / layer.len() as f64;
        let (mut left, y) =
            (space / 2.0, (GAP + HEIGHT) / 2.0 + depth as f64 * (HEIGHT + ARROW_ROOM));
        for &node in layer {
            frames[node].centre = Point { x: left + frames[node].width / 2.0, y };
            left += frames[node].width + space;
        }
    }
    Point { x: width, y: layers.len() as f64 * (HEIGHT + ARROW_ROOM) - ARROW_ROOM + GAP }
}

/// The start on the left, and what each move leaves on the right.
fn sideways(frames: &mut [Frame]) -> Point {
    let [start, others @ ..] = frames else { return Point::default() };
    let (left, height) =
        (GAP + start.width + 1.5 * ARROW_ROOM, others.len().max(1) as f64 * (HEIGHT + GAP));
    for (index, frame) in others.iter_mut().enumerate() {
        frame.centre =
            Point { x: left + frame.width / 2.0, y: (index as f64 + 0.5) * (HEIGHT + GAP) };
    }
    start.centre = Point { x: GAP + start.width / 2.0, y: height / 2.0 };
    Point {
        x: others.iter().map(|frame| left + frame.width).fold(GAP + start.width, f64::max) + GAP,
        y: height,
    }
}

fn join(from: Frame, to: Frame, is_sideways: bool) -> [Point; 2] {
    let (Point { x, y }, end) = (from.centre, to.centre);
    if is_sideways {
        let start = Point { x: x + from.width / 2.0, y: y + (end.y - y) / 8.0 };
        return [start, Point { x: end.x - to.width / 2.0 - HEAD, ..end }];
    }
    // Each end leans toward the other, so that arrows do not share a point.
    let lean = |frame: Frame| ((end.x - x) / 5.0).clamp(-frame.width / 3.0, frame.width / 3.0);
    [
        Point { x: x + lean(from), y: y + HEIGHT / 2.0 },
        Point { x: end.x - lean(to), y: end.y - HEIGHT / 2.0 - HEAD },
    ]
}
