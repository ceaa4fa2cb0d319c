//! Skittles, numbers and the marks that stay put.

use yew::prelude::*;

use super::{
    Drawn,
    geometry::{Geometry, Point},
    marks,
};
use crate::{
    engine::Move,
    model::{aim::Spot, record::Player},
};

/// A skittle 1,000 units tall, centred on the origin.
const OUTLINE: &str = "M0-500c76 0 122 54 122 118 0 66-48 102-48 168 0 100 166 186 166 376 0 134-62 240-104 338h-272c-42-98-104-204-104-338 0-190 166-276 166-376 0-66-48-102-48-168 0-64 46-118 122-118z";
const STAR: &str = "M0-500 129-178l347 23L209 68l85 337L0 220l-294 185 85-337-267-223 347-23z";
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
                <path id="star" d={STAR} />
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

fn circle(class: &'static str, centre: Point, radius: i32) -> Html {
    html! { <circle {class} cx={centre.x.to_string()} cy={centre.y.to_string()} r={radius.to_string()} /> }
}

pub fn shape(class: &'static str, href: &'static str) -> Html {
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

#[component]
pub fn Art(ArtProps { drawn }: &ArtProps) -> Html {
    let (scene, geometry) = drawn.parts();
    let origin = Point { x: 0, y: 0 };
    let figure = |class| {
        if geometry.sizes.has_discs { circle(class, origin, 470) } else { shape(class, "#skittle") }
    };
    let (mut places, mut numbers) = (Vec::new(), Vec::new());
    for place in (1..=scene.board.size()).filter(|&place| geometry.place(place).is_some()) {
        places.push(if scene.board.stands(place) {
            at(
                if scene.dimmed.contains(&place) { "skittle dim" } else { "skittle" },
                place,
                geometry,
                vec![figure("upright")],
            )
        } else if scene.last_move.is_some_and(|(mv, _)| mv.takes(place)) {
            let trace = if geometry.sizes.has_discs {
                circle("trace", origin, 440)
            } else {
                shape("trace", "#outline")
            };
            at("fallen", place, geometry, vec![trace, figure("toppling")])
        } else {
            at(
                "empty",
                place,
                geometry,
                vec![circle("hole", origin, if geometry.sizes.has_discs { 300 } else { 140 })],
            )
        });
        numbers.extend(geometry.number(place).map(|Point { x, y }| {
            html! { <text x={x.to_string()} y={y.to_string()}>{place}</text> }
        }));
    }
    let mark = scene.last_move.map(|(mv, player)| {
        glow(
            if matches!(player, Player::Computer | Player::Second) {
                "last theirs"
            } else {
                "last"
            },
            mv,
            geometry,
        )
    });
    svg(
        if geometry.sizes.has_discs { "art discs" } else { "art" },
        vec![
            mark.unwrap_or_default(),
            html! { <g class="numbers">{numbers}</g> },
            html! { <g>{places}</g> },
            marks::rows(scene, geometry),
            marks::stars(scene, geometry),
        ],
    )
}
