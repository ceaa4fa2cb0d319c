//! The analysis on the board: a line and a label for each row, and stars on winning moves.

use yew::prelude::*;

use super::{
    geometry::{Geometry, Point, WIDTH},
    scene::Scene,
};
use crate::{model::aim::Spot, web::view::widgets::when};

/// Colours help to tell rows apart, but letters and places do it too.
pub const ROW_CLASSES: [&str; 4] = ["row-a", "row-b", "row-c", "row-d"];
/// The corners of a star 1,000 units wide.
const STAR: [(i32, i32); 10] = [
    (0, -500),
    (129, -178),
    (476, -155),
    (209, 68),
    (294, 405),
    (0, 220),
    (-294, 405),
    (-209, 68),
    (-476, -155),
    (-129, -178),
];
const LABEL_HEIGHT: i32 = 440;

pub fn rows(scene: &Scene, geometry: &Geometry) -> Html {
    let (sizes, mut labelled) = (geometry.sizes, Vec::<Point>::new());
    let overhang = (300.0 / f64::from(sizes.pitch)).min(0.3);
    let marks = scene.rows.iter().enumerate().filter_map(|(index, marked)| {
        let (start, length) = (marked.row.start, marked.row.length);
        let (label, width) = match marked.letter {
            Some(letter) if scene.frame.is_some() && length as i32 * sizes.pitch > 2400 => {
                (format!("{letter}: worth {}", marked.value), 2000)
            }
            Some(letter) => (format!("{letter}: {}", marked.value), 900),
            None => (marked.value.to_string(), LABEL_HEIGHT),
        };
        // On a crowded circle, a label that would cover another steps inward.
        let steps = if scene.frame.is_some() { 0..1 } else { 0..3 };
        let mut spots = steps.filter_map(|step| {
            let Point { x, y } =
                geometry.beside(start, length, sizes.to_marks + step * (width + 40))?;
            // At the sides of a circle, a wide label leans inward to keep clear of the skittles.
            let lean = if scene.frame.is_some() {
                0
            } else {
                (x - WIDTH / 2) * (width - LABEL_HEIGHT) / 6000
            };
            Some(Point { x: x - lean, y })
        });
        let is_free = |spot: &Point| {
            labelled.iter().all(|other| {
                (other.x - spot.x).abs() >= width || (other.y - spot.y).abs() >= LABEL_HEIGHT
            })
        };
        let centre = spots.clone().find(is_free).or_else(|| spots.next())?;
        labelled.push(centre);
        let plate =
            format!("M{centre}m-{0} 0h{1}", (width - LABEL_HEIGHT) / 2, width - LABEL_HEIGHT);
        Some(html! {
            <g class={ROW_CLASSES[index % ROW_CLASSES.len()]}>
                <path class="row-line" d={geometry.path(start, length, sizes.to_marks, overhang)} />
                <path class="row-plate" d={plate} />
                <text x={centre.x.to_string()} y={centre.y.to_string()}>{label}</text>
            </g>
        })
    });
    let marks: Vec<Html> = marks.collect();
    html! { <g class="row-marks">{marks}</g> }
}

pub fn stars(scene: &Scene, geometry: &Geometry) -> Html {
    let sizes = geometry.sizes;
    let size = (sizes.pitch * 36 / 100).clamp(240, 400);
    // Between discs there is no room, so the star stands just outside them.
    let aside = if sizes.has_discs { -sizes.skittle / 2 - 110 } else { 0 };
    let star = |Point { x, y }| {
        let corners: String = STAR
            .iter()
            .map(|(dx, dy)| format!(" {} {}", x + dx * size / 1000, y + dy * size / 1000))
            .collect();
        format!("M{corners}z")
    };
    let centre = |&spot: &Spot| match spot {
        Spot::Gap(place) => geometry.beside(place, 2, aside),
        Spot::Skittle(place) if sizes.has_discs => geometry.beside(place, 1, aside),
        // On the belly of an upright skittle.
        Spot::Skittle(place) => {
            geometry.place(place).map(|Point { x, y }| Point { x, y: y + sizes.skittle / 6 })
        }
    };
    let d: String = scene.stars.iter().filter_map(centre).map(star).collect();
    when(!d.is_empty(), html! { <path class="stars" {d} stroke-width={(size / 11).to_string()} /> })
}
