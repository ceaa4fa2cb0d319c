//! The skittles that have been knocked down, and the last move as it happens.

use std::rc::Rc;

use super::{art::transform, layer::Layer};
use crate::{
    model::board::{Drawing, LastMove, Lying},
    web::components::prelude::*,
};

/// The ball is drawn this wide, around the origin.
const DRAWN_WIDTH: f64 = 200.0;
const FINGER_HOLES: &str = "M-30-38h0M26-42h0M4 18h0";

/// A layer of its own, so that a move's animation repaints nothing else. Each shape is keyed, and
/// its animation runs once, as it is added.
#[autoprops]
#[component]
pub fn Fallen(drawing: &Rc<Drawing>) -> Html {
    html! {
        <Layer class="last-move">
            <g>
                for last in drawing.last_move.iter() {
                    <path key={last.mv.to_string()} class="lane broken" d={last.broken_lane.clone()} stroke-width={(drawing.lanes.width * 0.8).to_string()} />
                }
            </g>
            <g>for &lying in &drawing.lying { <OnItsSide key={lying.skittle.place} {lying} /> }</g>
            <g>for last in drawing.last_move.iter() { <Ball key={last.mv.to_string()} last={last.clone()} /> }</g>
        </Layer>
    }
}

#[autoprops]
#[component]
fn OnItsSide(lying: &Lying) -> Html {
    let Lying { skittle, fell_left, is_latest } = lying;
    html! {
        <g class={classes!("lying", is_latest.then_some("fallen"), fell_left.then_some("left"))} transform={transform(skittle)} data-place={skittle.place.to_string()}>
            <@{"use"} href="#lying" />
        </g>
    }
}

#[autoprops]
#[component]
fn Ball(last: &LastMove) -> Html {
    let scale = last.ball_width / DRAWN_WIDTH;
    let [x, y] = [last.run_up.x, last.run_up.y].map(|length| (length / scale).round());
    html! {
        <g class={classes!("last", last.is_theirs.then_some("theirs"))} transform={format!("translate({})scale({scale})", last.ball)} data-places={last.mv.to_string()}>
            <g class="ball" ~style={format!("--from:{x}px,{y}px")}>
                <circle r={(DRAWN_WIDTH / 2.0).to_string()} />
                <path d={FINGER_HOLES} />
            </g>
        </g>
    }
}
