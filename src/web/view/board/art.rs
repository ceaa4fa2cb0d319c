//! Skittles, numbers and the marks that stay put.

use yew::prelude::*;

use super::{
    Drawn,
    geometry::{Geometry, Point},
    marks,
    scene::Scene,
};
use crate::{
    engine::Move,
    model::{aim::Spot, record::Player},
};

/// A skittle 1,000 units tall, centred on the origin.
const OUTLINE: &str = "M0-500c76 0 122 54 122 118 0 66-48 102-48 168 0 100 166 186 166 376 0 134-62 240-104 338h-272c-42-98-104-204-104-338 0-190 166-276 166-376 0-66-48-102-48-168 0-64 46-118 122-118z";
const STRIPES: &str = "M-92-286h184l-15 44h-154zM-75-198h150l15 46h-180z";

/// Shapes that every board in the app shares.
pub fn definitions() -> Html {
    html! {
        <svg class="definitions" aria-hidden="true">
            <linearGradient id="ivory">
                <stop offset="0" class="shade" />
                <stop offset=".35" class="shine" />
                <stop offset="1" class="shadow" />
            </linearGradient>
            <defs>
                <path id="outline" d={OUTLINE} />
                <g id="skittle">
                    <ellipse class="ground" cx="30" cy="496" rx="250" ry="56" />
                    <path class="body" d={OUTLINE} />
                    <path class="stripes" d={STRIPES} />
                </g>
            </defs>
        </svg>
    }
}

/// A layer over the whole board. It takes its scale from its width, whatever its height.
pub fn svg(class: &'static str, children: Vec<Html>) -> Html {
    html! { <svg {class} viewBox="0 0 10000 1" preserveAspectRatio="xMinYMin" aria-hidden="true">{children}</svg> }
}

/// A rounded band under the places of a move.
pub fn glow(class: &'static str, mv: Move, geometry: &Geometry) -> Html {
    let width = (geometry.sizes.skittle * 118 / 100).max(420);
    html! { <path {class} d={geometry.path(mv.first(), mv.count(), 0, 0.0)} stroke-width={width.to_string()} data-places={mv.to_string()} /> }
}

fn shape(class: &'static str, href: &'static str) -> Html {
    html! { <@{"use"} {class} {href} /> }
}

/// Moves and scales shapes that are drawn 1,000 units tall.
fn at(class: &'static str, place: usize, geometry: &Geometry, shapes: Vec<Html>) -> Html {
    let transform = format!(
        "translate({})scale({}e-3)",
        geometry.spot(Spot::Skittle(place)),
        geometry.sizes.skittle
    );
    html! { <g key={format!("{class}{place}")} {class} {transform} data-place={place.to_string()}>{shapes}</g> }
}

#[derive(Properties, PartialEq)]
pub struct ArtProps {
    pub drawn: Drawn,
}

/// Many round dots as one path, which costs the browser far less than a shape for each.
fn dots(class: &'static str, places: &[usize], width: i32, geometry: &Geometry) -> Html {
    let d: String =
        places.iter().map(|&place| format!("M{}h0", geometry.spot(Spot::Skittle(place)))).collect();
    html! { <path {class} {d} stroke-width={width.to_string()} /> }
}

#[component]
pub fn Art(ArtProps { drawn }: &ArtProps) -> Html {
    let (scene, geometry) = drawn.parts();
    let sizes = geometry.sizes;
    let (mut standing, mut empty, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
    for place in (1..=scene.board.size()).filter(|&place| geometry.place(place).is_some()) {
        if scene.board.stands(place) {
            standing.push(place);
        } else if !scene.last_move.is_some_and(|(mv, _)| mv.takes(place)) {
            empty.push(place);
        }
        numbers.extend(geometry.number(place).map(|Point { x, y }| {
            html! { <text x={x.to_string()} y={y.to_string()}>{place}</text> }
        }));
    }
    let skittles = if sizes.has_discs {
        standing.retain(|place| !scene.dimmed.contains(place));
        let width = sizes.skittle * 94 / 100;
        vec![
            dots("discs", &standing, width, geometry),
            dots("discs dim", &scene.dimmed, width, geometry),
        ]
    } else {
        let class = |place| if scene.dimmed.contains(&place) { "skittle dim" } else { "skittle" };
        standing
            .iter()
            .map(|&place| at(class(place), place, geometry, vec![shape("", "#skittle")]))
            .collect()
    };
    let art = svg(
        "art",
        vec![
            dots(
                "holes",
                &empty,
                sizes.skittle * if sizes.has_discs { 60 } else { 28 } / 100,
                geometry,
            ),
            html! { <g>{skittles}</g> },
            marks::rows(scene, geometry),
            marks::stars(scene, geometry),
        ],
    );
    let spacing = if sizes.pitch < 600 { "numbers" } else { "numbers spaced" };
    html! { <>{svg("last-move", last_move(scene, geometry))}{svg(spacing, numbers)}{art}</> }
}

/// It has a layer to itself, so that the topple repaints nothing else.
fn last_move(scene: &Scene, geometry: &Geometry) -> Vec<Html> {
    let Some((mv, player)) = scene.last_move else { return Vec::new() };
    let fallen = mv.places().filter(|&place| geometry.place(place).is_some()).map(|place| {
        let shapes = match geometry.sizes.has_discs {
            true => vec![html! { <circle class="trace" r="440" /> }],
            false => vec![shape("trace", "#outline"), shape("toppling", "#skittle")],
        };
        at("fallen", place, geometry, shapes)
    });
    let class =
        if matches!(player, Player::Computer | Player::Second) { "last theirs" } else { "last" };
    vec![glow(class, mv, geometry), html! { <g>{for fallen}</g> }]
}
