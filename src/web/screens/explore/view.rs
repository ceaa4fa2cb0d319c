use yew::prelude::*;

use super::{blank::Blank, octal::Octal, values::Values};
use crate::{
    model::{
        activity::{
            Request,
            explore::{ChartScreen, ExploreAction, ExploreScreen},
        },
        settings::Choice,
    },
    web::components::{Button, Part, Sends, use_reform},
};

#[component]
pub fn ExploreView(Part { shown, send }: &Part<ExploreScreen, ExploreAction>) -> Html {
    let blank = use_reform(send, ExploreAction::Blank);
    let chart = match shown.chart.clone() {
        ChartScreen::Values(shown) => html! { <Values {shown} {send} /> },
        ChartScreen::Blank(shown) => html! { <Blank {shown} send={blank} /> },
        ChartScreen::Octal(shown) => html! { <Octal {shown} {send} /> },
    };
    html! {
        <div class="table-view">
            <div class="buttons tabs">
                for &(tab, pressed) in &shown.tabs {
                    <Button label={tab.label()} {pressed} onclick={send.sending(Request::set(tab))} />
                }
            </div>
            {chart}
        </div>
    }
}
