//! Skittles, numbers and the marks that stay put.

use std::rc::Rc;

use super::layer::Layer;
use crate::{
    model::board::{Dots, Drawing, Numbering, PlaceNumber, Skittle, Skittles, StarCount},
    web::components::prelude::*,
};

/// A skittle this many units tall, centred on the origin.
const DRAWN_HEIGHT: f64 = 1000.0;
const OUTLINE: &str = "M0-500c76 0 122 54 122 118 0 66-48 102-48 168 0 100 166 186 166 376 0 134-62 240-104 338h-272c-42-98-104-204-104-338 0-190 166-276 166-376 0-66-48-102-48-168 0-64 46-118 122-118z";
const STRIPES: &str = "M-92-286h184l-15 44h-154zM-75-198h150l15 46h-180z";

/// The colour of a row, on the board and in the table beside it.
pub fn row_class(index: usize) -> &'static str {
    ["row-a", "row-b", "row-c", "row-d", "row-e", "row-f", "row-g"][index % 7]
}

/// Shapes that every board in the app shares.
#[component]
pub fn Definitions() -> Html {
    html! {
        <svg class="definitions" aria-hidden="true">
            <linearGradient id="ivory">
                <stop offset="0" class="shade" />
                <stop offset=".35" class="shine" />
                <stop offset="1" class="shadow" />
            </linearGradient>
            <defs>
                <g id="lying"><path class="body" d={OUTLINE} /><path class="stripes" d={STRIPES} /></g>
                <g id="skittle">
                    <ellipse class="ground" cx="30" cy="496" rx="250" ry="56" />
                    <path class="body" d={OUTLINE} />
                    <path class="stripes" d={STRIPES} />
                </g>
            </defs>
        </svg>
    }
}

#[autoprops]
#[component]
pub fn Art(drawing: &Rc<Drawing>) -> Html {
    let language = use_language();
    let dots = |class: &'static str, Dots { path, width }: &Dots| {
        html! { <path {class} d={path.clone()} stroke-width={width.to_string()} /> }
    };
    let skittles = match &drawing.skittles {
        Skittles::Discs { bright, dim } => {
            html! { <>{dots("discs", bright)}{dots("discs dim", dim)}</> }
        }
        Skittles::Upright(all) => {
            all.iter().map(|&skittle| html! { <Upright key={skittle.place} {skittle} /> }).collect()
        }
    };
    html! {
        <Layer class="art">
            if let Some(d) = drawing.mirror.clone() { <path class="mirror" {d} /> }
            if let Some(d) = drawing.run_ons.clone() { <path class="run-on" {d} /> }
            {dots("holes", &drawing.holes)}
            <g>{skittles}</g>
            <g class="row-marks">
                for mark in &drawing.rows {
                    <g class={row_class(mark.colour)}>
                        <path class="row-line" d={mark.line.clone()} />
                        <path class="row-plate" d={mark.plate.clone()} />
                        <text key={language.say(&mark.label)} x={mark.centre.x.to_string()} y={mark.centre.y.to_string()}>
                            {language.say(&mark.label)}
                        </text>
                    </g>
                }
            </g>
            if let Some(stars) = &drawing.stars {
                <path class="stars" d={stars.path.clone()} stroke-width={stars.outline.to_string()} />
                <g class="star-counts" font-size={stars.count_height.to_string()} stroke-width={(3.0 * stars.outline).to_string()}>
                    for StarCount { centre, text } in &stars.counts {
                        <text x={centre.x.to_string()} y={centre.y.to_string()}>{text}</text>
                    }
                </g>
            }
        </Layer>
    }
}

pub fn transform(skittle: &Skittle) -> String {
    format!("translate({})scale({})", skittle.centre, skittle.height / DRAWN_HEIGHT)
}

#[autoprops]
#[component]
fn Upright(skittle: &Skittle) -> Html {
    html! {
        <g class={classes!("skittle", skittle.is_dim.then_some("dim"))} transform={transform(skittle)} data-place={skittle.place.to_string()}>
            <@{"use"} href="#skittle" />
        </g>
    }
}

#[autoprops]
#[component]
pub fn Numbers(numbering: &Numbering) -> Html {
    let Numbering { numbers, is_spacious } = numbering;
    html! {
        <Layer class={classes!("numbers", is_spacious.then_some("spaced"))}>
            for &PlaceNumber { place, centre } in numbers {
                <text key={place} x={centre.x.to_string()} y={centre.y.to_string()}>{place}</text>
            }
        </Layer>
    }
}
