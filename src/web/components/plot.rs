use super::prelude::*;
use crate::model::activity::explore::Plot;

#[autoprops]
#[component]
pub fn PlotFigure(plot: &Plot) -> Html {
    let name = use_language().say(&message!(plot_name));
    let axis = |class: &'static str, ticks: &[(usize, f64)]| {
        html! {
            <div {class} aria-hidden="true">
                for &(number, share) in ticks { <small key={number} ~style={format!("--along:{}%", share * 100.0)}>{number}</small> }
            </div>
        }
    };
    html! {
        <figure class={classes!("plot", plot.is_dense.then_some("dense"))}>
            {axis("axis-up", &plot.up)}
            <svg viewBox={format!("0 0 {}", Plot::SIZE)} preserveAspectRatio="none" role="img" aria-label={name}>
                <path class="repeats" d={plot.repeats.clone()} />
                <path class="others" d={plot.others.clone()} />
                <path class="zeros" d={plot.zeros.clone()} />
            </svg>
            {axis("axis-across", &plot.across)}
            <figcaption class="note">{&plot.caption}</figcaption>
        </figure>
    }
}
