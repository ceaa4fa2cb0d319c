//! Where a graph's positions and arrows go, in units of which a skittle is 100 tall.

use super::{Arrow, Graph, Node};
use crate::engine::sorting::sort_by_key;
use crate::model::board::Point;

const PITCH: f64 = 56.0;
/// Room for the words "No move left".
const EMPTY_WIDTH: f64 = 380.0;
/// Room for a length and a plus sign.
const LENGTH_WIDTH: f64 = 145.0;
/// The part of a position that its letter or value takes.
pub const MARK_WIDTH: f64 = 130.0;
const HEIGHT: f64 = 136.0;
/// Between two positions side by side, and between those that an arrow joins.
const GAP: f64 = 36.0;
const ARROW_ROOM: f64 = 120.0;
/// An arrow stops this far short, to leave room for its head.
const HEAD: f64 = 8.0;
/// The room that an arrow has where it passes a layer by.
const LANE: f64 = 22.0;
/// About seven positions, one above another.
const SCREENFUL: f64 = 1200.0;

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
    pub lines: Vec<Vec<Point>>,
}

/// What takes up room in a layer.
#[derive(Clone, Copy)]
enum Item {
    Node(usize),
    /// Without one, an arrow would go behind a position, and seem to come from it.
    Lane(usize),
}

impl GraphLayout {
    pub fn of(graph: &Graph) -> Self {
        let frame = |node: &Node| Frame {
            width: MARK_WIDTH + inside_width(node),
            height: HEIGHT,
            ..Frame::default()
        };
        let mut layout = Self {
            size: Point::default(),
            frames: graph.nodes.iter().map(frame).collect(),
            lines: vec![Vec::new(); graph.arrows.len()],
        };
        if graph.is_shallow {
            layout.place_sideways(&layers(graph, &graph.depths()));
        } else {
            // The end of the game is at the bottom.
            let heights = graph.heights();
            let depths: Vec<usize> = heights.iter().map(|height| heights[0] - height).collect();
            layout.place_downward(&layers(graph, &depths));
        }
        for (index, &arrow) in graph.arrows.iter().enumerate() {
            layout.lines[index] = layout.route(arrow, &layout.lines[index], graph.is_shallow);
        }
        layout
    }

    fn place_downward(&mut self, layers: &[Vec<Item>]) {
        let widths: Vec<f64> = self.frames.iter().map(|frame| frame.width).collect();
        let room =
            |item: &Item| if let Item::Node(node) = *item { widths[node] + GAP } else { LANE };
        let filled = |layer: &Vec<Item>| layer.iter().map(room).sum::<f64>();
        let width = layers.iter().map(filled).fold(0.0, f64::max);
        for (depth, layer) in layers.iter().enumerate() {
            let spare = (width - filled(layer)) / layer.len() as f64;
            let (mut left, y) = (0.0, (GAP + HEIGHT) / 2.0 + depth as f64 * (HEIGHT + ARROW_ROOM));
            for item in layer {
                let x = left + (room(item) + spare) / 2.0;
                match *item {
                    Item::Node(node) => self.frames[node].centre = Point { x, y },
                    Item::Lane(arrow) => self.lines[arrow]
                        .extend([-0.5, 0.5].map(|side| Point { x, y: y + side * HEIGHT })),
                }
                left += room(item) + spare;
            }
        }
        self.size =
            Point { x: width, y: layers.len() as f64 * (HEIGHT + ARROW_ROOM) - ARROW_ROOM + GAP };
    }

    /// The start on the left, and a column for each move after it.
    fn place_sideways(&mut self, columns: &[Vec<Item>]) {
        let room = |item: &Item| if let Item::Node(_) = item { HEIGHT + GAP } else { LANE };
        let filled = |column: &Vec<Item>| column.iter().map(room).sum::<f64>();
        let (height, mut left) = (columns.iter().map(filled).fold(0.0, f64::max), GAP);
        for column in columns {
            let width = |item: &Item| {
                if let Item::Node(node) = *item { self.frames[node].width } else { 0.0 }
            };
            let width = column.iter().map(width).fold(0.0, f64::max);
            // Short columns are centred, but on the first screenful.
            let mut top = (height.min(SCREENFUL) - filled(column)).max(0.0) / 2.0;
            for item in column {
                let centre = Point { x: left + width / 2.0, y: top + room(item) / 2.0 };
                match *item {
                    Item::Node(node) => self.frames[node] = Frame { centre, width, height: HEIGHT },
                    Item::Lane(arrow) => self.lines[arrow]
                        .extend([left, left + width].map(|x| Point { x, ..centre })),
                }
                top += room(item);
            }
            self.size = Point { x: left + width + GAP, y: height };
            left += width + 1.5 * ARROW_ROOM;
        }
    }

    /// Straight if the way is clear, and otherwise through its lanes.
    fn route(&self, arrow: Arrow, lanes: &[Point], is_sideways: bool) -> Vec<Point> {
        let (from, to) = (self.frames[arrow.from], self.frames[arrow.to]);
        let ends = |next: Point, last: Point| {
            [from.edge(next, 0.0, is_sideways), to.edge(last, HEAD, is_sideways)]
        };
        let straight = ends(to.centre, from.centre);
        let mut others = self.frames.iter().filter(|&&frame| frame != from && frame != to);
        match lanes {
            [next, .., last] if others.any(|frame| frame.is_near(straight)) => {
                let [start, end] = ends(*next, *last);
                [&[start], lanes, &[end]].concat()
            }
            _ => straight.into(),
        }
    }
}

impl Frame {
    /// It leans toward where the arrow goes, so that arrows do not share a point.
    fn edge(self, toward: Point, beyond: f64, is_sideways: bool) -> Point {
        let (Point { x, y }, (across, down)) =
            (self.centre, (toward.x - self.centre.x, toward.y - self.centre.y));
        let lean = |offset: f64, side: f64| (offset / 5.0).clamp(-side / 3.0, side / 3.0);
        match is_sideways {
            true => Point {
                x: x + (self.width / 2.0 + beyond).copysign(across),
                y: y + lean(down, self.height),
            },
            false => Point {
                x: x + lean(across, self.width),
                y: y + (self.height / 2.0 + beyond).copysign(down),
            },
        }
    }

    /// Whether a line comes within half a lane of it.
    fn is_near(self, [from, to]: [Point; 2]) -> bool {
        // The shares of the line between which it is level with the frame, on each axis.
        let level = |from: f64, to: f64, centre: f64, side: f64| {
            let [one, other] =
                [-0.5, 0.5].map(|half| (centre + half * (side + LANE) - from) / (to - from));
            (one.min(other), one.max(other))
        };
        let (x, y) = (
            level(from.x, to.x, self.centre.x, self.width),
            level(from.y, to.y, self.centre.y, self.height),
        );
        x.0.max(y.0).max(0.0) <= x.1.min(y.1).min(1.0)
    }
}

/// Positions keep their order in a layer, and each lane goes where its arrow would cross it.
fn layers(graph: &Graph, depths: &[usize]) -> Vec<Vec<Item>> {
    let share = |node: usize| {
        let count =
            |nodes: &[usize]| nodes.iter().filter(|&&depth| depth == depths[node]).count() as f64;
        (count(&depths[..node]) + 0.5) / count(depths)
    };
    let shares: Vec<f64> = (0..depths.len()).map(share).collect();
    let mut layers = vec![Vec::new(); depths.iter().max().map_or(0, |deepest| deepest + 1)];
    (0..depths.len()).for_each(|node| layers[depths[node]].push((shares[node], Item::Node(node))));
    for (index, &Arrow { from, to, .. }) in graph.arrows.iter().enumerate() {
        for (passed, layer) in (1..).zip(&mut layers[depths[from] + 1..depths[to]]) {
            let along = f64::from(passed) / (depths[to] - depths[from]) as f64;
            layer.push((shares[from] + along * (shares[to] - shares[from]), Item::Lane(index)));
        }
    }
    // No share is below zero, so its bits are in the same order as its value.
    layers.iter_mut().for_each(|layer| sort_by_key(layer, |(share, _)| share.to_bits()));
    layers.into_iter().map(|layer| layer.into_iter().map(|(_, item)| item).collect()).collect()
}

fn inside_width(node: &Node) -> f64 {
    match node.caption() {
        None => node.lineup.0.len() as f64 * PITCH,
        Some(_) if node.is_ring => EMPTY_WIDTH,
        Some(_) => EMPTY_WIDTH.max(node.lengths.len() as f64 * LENGTH_WIDTH),
    }
}
