//! What the layers of a board have in common.

use yew::prelude::*;

use crate::model::board::{Band, WIDTH};

#[derive(Properties, PartialEq)]
pub struct LayerProps {
    pub class: Classes,
    pub children: Html,
}

/// It covers the whole board, and takes its scale from its width, whatever its height.
#[component]
pub fn Layer(LayerProps { class, children }: &LayerProps) -> Html {
    html! {
        <svg class={class.clone()} viewBox={format!("0 0 {WIDTH} 1")} preserveAspectRatio="xMinYMin" aria-hidden="true">
            {children.clone()}
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub struct GlowProps {
    pub class: Classes,
    pub band: Band,
}

#[component]
pub fn Glow(GlowProps { class, band }: &GlowProps) -> Html {
    html! {
        <path class={class.clone()} d={band.path.clone()} stroke-width={band.width.to_string()} data-places={band.under.to_string()} />
    }
}
