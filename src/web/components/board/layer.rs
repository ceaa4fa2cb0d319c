//! What the layers of a board have in common.

use crate::{
    model::board::{Band, WIDTH},
    web::components::prelude::*,
};

/// It covers the whole board, and takes its scale from its width, whatever its height.
#[autoprops]
#[component]
pub fn Layer(class: &Classes, children: &Html) -> Html {
    html! {
        <svg class={class.clone()} viewBox={format!("0 0 {WIDTH} 1")} preserveAspectRatio="xMinYMin" aria-hidden="true">
            {children.clone()}
        </svg>
    }
}

#[autoprops]
#[component]
pub fn Glow(class: &Classes, band: &Band) -> Html {
    html! {
        <path class={class.clone()} d={band.path.clone()} stroke-width={band.width.to_string()} data-places={band.under.to_string()} />
    }
}
