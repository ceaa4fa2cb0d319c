//! The wood that rows stand on, and the very small picture that is little else.

use crate::{
    model::board::{Lanes, Thumbnail, WIDTH},
    web::components::prelude::*,
};

/// The dark edge of a lane is this share of its width, on each side.
const EDGE: f64 = 0.07;

#[autoprops]
#[component]
pub fn Wood(lanes: &Lanes) -> Html {
    let Lanes { path, width, has_round_ends } = lanes;
    let path = AttrValue::from(path.clone());
    html! {
        <g class={classes!("lanes", (!has_round_ends).then_some("cut"))}>
            for (class, share) in [("lane-edge", 1.0), ("lane", 1.0 - 2.0 * EDGE), ("lane-shine", 0.42)] {
                <path {class} d={&path} stroke-width={(width * share).round().to_string()} />
            }
        </g>
    }
}

#[autoprops]
#[component]
pub fn SmallBoard(picture: &Thumbnail) -> Html {
    let Thumbnail { lanes, skittles } = picture;
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {WIDTH} {WIDTH}")} aria-hidden="true">
            <Wood lanes={lanes.clone()} />
            <path class="discs" d={skittles.path.clone()} stroke-width={skittles.width.to_string()} />
        </svg>
    }
}
