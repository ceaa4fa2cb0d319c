use yew::prelude::*;

use super::text::use_language;
use crate::model::{activity::explore::Plot, text::message};

/// Room for the dots on the edges.
const MARGIN: f64 = 80.0;

#[derive(Properties, PartialEq)]
pub struct PlotProps {
    pub plot: Plot,
}

#[component]
pub fn PlotFigure(PlotProps { plot }: &PlotProps) -> Html {
    let (width, height) = (Plot::SIZE.x + 2.0 * MARGIN, Plot::SIZE.y + 2.0 * MARGIN);
    let name = use_language().say(&message!(plot_name));
    html! {
        <figure class={classes!("plot", plot.is_dense.then_some("dense"))}>
            <svg viewBox={format!("-{MARGIN} -{MARGIN} {width} {height}")} preserveAspectRatio="none" role="img" aria-label={name}>
                <path class="repeats" d={plot.repeats.clone()} />
                <path class="others" d={plot.others.clone()} />
                <path class="zeros" d={plot.zeros.clone()} />
            </svg>
            <figcaption class="note">{&plot.caption}</figcaption>
        </figure>
    }
}
