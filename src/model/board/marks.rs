//! The analysis on the board: a line and a label for each row, and stars on winning moves.

use super::{Geometry, Point, RowGroup, Scene, Spot, ValuedRow, WIDTH, moves_at};
use crate::{
    engine::Row,
    model::text::{Message, message},
};

const LABEL_HEIGHT: f64 = 440.0;
/// From the sides of the board to the arrow that leads a row on to its next line.
const RUN_ON_MARGIN: f64 = 200.0;
/// How far a star's five points and five hollows are from its centre, as shares of its width.
const STAR_RADII: [f64; 2] = [0.5, 0.22];

#[derive(Clone, Debug, PartialEq)]
pub struct RowMark {
    /// SVG paths: along the row, and behind its label.
    pub line: String,
    pub plate: String,
    pub centre: Point,
    pub label: Message,
    pub colour: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stars {
    pub path: String,
    pub outline: f64,
    pub counts: Vec<StarCount>,
    pub count_height: f64,
}

/// How many skittles to knock down at a star.
#[derive(Clone, Debug, PartialEq)]
pub struct StarCount {
    pub centre: Point,
    pub text: String,
}

pub fn row_marks(scene: &Scene, geometry: &Geometry) -> Vec<RowMark> {
    let is_straight = scene.is_straight();
    let valued = scene.rows.iter().enumerate().map(|(index, &ValuedRow { row, letter, value })| {
        let colour = letter.unwrap_or(index);
        let (label, width) = match letter.map(RowGroup::letter) {
            Some(letter) if is_straight && row.length as f64 * geometry.sizes.pitch > 2400.0 => {
                (message!(board_row_worth, letter, value), 2000.0)
            }
            Some(letter) => (message!(board_row_value, letter, value), 900.0),
            None => (Message::verbatim(value), LABEL_HEIGHT),
        };
        Labelled { row, label, width, colour }
    });
    let grouped =
        scene.groups.iter().filter(|_| scene.rows.is_empty()).map(|&RowGroup { row, group }| {
            Labelled {
                row,
                label: Message::verbatim(RowGroup::letter(group)),
                width: LABEL_HEIGHT,
                colour: group,
            }
        });
    let mut marks = Vec::new();
    for row in valued.chain(grouped) {
        marks.extend(row_mark(row, &marks, is_straight, geometry));
    }
    marks
}

struct Labelled {
    row: Row,
    label: Message,
    width: f64,
    colour: usize,
}

fn row_mark(
    Labelled { row, label, width, colour }: Labelled,
    earlier: &[RowMark],
    is_straight: bool,
    geometry: &Geometry,
) -> Option<RowMark> {
    let sizes = geometry.sizes;
    let stretch = width - LABEL_HEIGHT;
    // On a crowded circle, a label that would cover another steps inward.
    let steps = if is_straight { 0..1 } else { 0..3 };
    let mut centres = steps.filter_map(|step| {
        let aside = sizes.to_marks + f64::from(step) * (width + 40.0);
        let Point { x, y } = geometry.beside(row.start, row.length, aside)?;
        // At the sides of a circle, a wide label leans inward to keep clear of the skittles.
        let lean = if is_straight { 0.0 } else { (x - WIDTH / 2.0) * stretch / 6000.0 };
        Some(Point { x: x - lean, y })
    });
    let is_free = |centre: &Point| {
        earlier.iter().all(|RowMark { centre: other, .. }| {
            (other.x - centre.x).abs() >= width || (other.y - centre.y).abs() >= LABEL_HEIGHT
        })
    };
    let centre = centres.clone().find(is_free).or_else(|| centres.next())?;
    let overhang = (300.0 / sizes.pitch).min(0.3);
    Some(RowMark {
        line: geometry.path(row.start, row.length, sizes.to_marks, overhang),
        plate: format!("M{centre}m-{} 0h{stretch}", stretch / 2.0),
        centre,
        label,
        colour,
    })
}

pub fn stars(scene: &Scene, geometry: &Geometry) -> Option<Stars> {
    let sizes = geometry.sizes;
    let width = (sizes.pitch * 0.36).clamp(240.0, 520.0);
    // Between discs there is no room, so the star stands just outside them.
    let aside = if sizes.has_discs { -sizes.lane / 2.0 - 110.0 } else { sizes.to_lane };
    let centre = |spot: Spot| match spot {
        Spot::Gap(place) => geometry.beside(place, 2, aside),
        Spot::Skittle(place) if sizes.has_discs => geometry.beside(place, 1, aside),
        // On the belly of an upright skittle.
        Spot::Skittle(place) => {
            geometry.place(place).map(|Point { x, y }| Point { x, y: y + sizes.skittle / 6.0 })
        }
    };
    let count = |&spot: &Spot| {
        let counts: Vec<_> =
            moves_at(spot, &scene.stars).iter().map(|mv| mv.count().to_string()).collect();
        let centre = match sizes.has_discs {
            // On the other side of the discs from the star.
            true => match spot {
                Spot::Gap(place) => geometry.beside(place, 2, 20.0 - aside)?,
                Spot::Skittle(place) => geometry.beside(place, 1, 20.0 - aside)?,
            },
            false => centre(spot).map(|Point { x, y }| Point { x, y: y + width })?,
        };
        Some(StarCount { centre, text: counts.join(",") })
    };
    let centres = scene.stars.iter().filter_map(|&(spot, _)| centre(spot));
    let path: String = centres.map(|at| star(at, width)).collect();
    (!path.is_empty()).then(|| Stars {
        path,
        outline: width / 11.0,
        counts: scene.counted_stars.iter().filter_map(count).collect(),
        count_height: width * 1.1,
    })
}

fn star(centre: Point, width: f64) -> String {
    let corner = |(index, radius): (u8, f64)| {
        let (sin, cos) = (f64::from(index) * 36.0).to_radians().sin_cos();
        Point { x: centre.x + width * radius * sin, y: centre.y - width * radius * cos }.to_string()
    };
    let corners: Vec<String> = (0..10).zip(STAR_RADII.into_iter().cycle()).map(corner).collect();
    format!("M{}z", corners.join(" "))
}

/// An SVG path with an arrow from the end of each line to the start of the next, where a row runs on.
pub fn run_ons(scene: &Scene, geometry: &Geometry) -> Option<String> {
    let (board, sizes) = (scene.straightened.and(Some(scene.board))?, geometry.sizes);
    let arrow = |place: usize| {
        let next =
            Some(board.after(place, 1)).filter(|&it| board.stands(place) && board.stands(it))?;
        let (from, to) = (geometry.place(place)?, geometry.place(next)?);
        let tip = Point { x: to.x - sizes.pitch / 2.0, ..to };
        let (between, right) = ((from.y + sizes.to_marks + 250.0).round(), WIDTH - RUN_ON_MARGIN);
        (from.y != to.y).then(|| {
            format!(
                "M{from}H{right}V{between}H{RUN_ON_MARGIN}V{}L{tip}m-90-90l90 90-90 90",
                tip.y.round()
            )
        })
    };
    Some((1..=board.size()).filter_map(arrow).collect()).filter(|path: &String| !path.is_empty())
}

/// An SVG path between two straight rows, or down through the middle of one.
pub fn mirror(scene: &Scene, geometry: &Geometry) -> Option<String> {
    let middle = |row: &Row| geometry.beside(row.start, row.length, 0.0);
    match scene.straightened.filter(|_| scene.has_mirror)?.rows().as_slice() {
        [row] => Some(format!("M{} 200V{}", middle(row)?.x, geometry.sizes.height - 200.0)),
        [upper, lower] => {
            Some(format!("M300 {}H{}", (middle(upper)?.y + middle(lower)?.y) / 2.0, WIDTH - 300.0))
        }
        _ => None,
    }
}
