//! The table of values, with the working for any one of them.

use super::grid::Grid;
use crate::{
    model::{
        activity::explore::{ExploreAction, Lookup, Pattern, ValuesTable, Working},
        settings::{Chart, Choice, Length},
    },
    web::components::*,
};

#[component]
pub fn Values(Part { shown, send }: &Part<Box<ValuesTable>, ExploreAction>) -> Html {
    let on_choose = use_reform(send, |n| Request::set(Setting::N, Length(n)).into());
    let table = *shown.clone();
    let other = if table.of_rings { Chart::Rows } else { Chart::Rings };
    html! {
        <div class={classes!("values", table.by_period.then_some("wide"))}>
            <LookUp shown={table.lookup.clone()} {send} />
            <Card class="chart" title={table.title}>
                <div class="buttons small">
                    <Button label={Chart::Rings.label()} pressed={table.of_rings} onclick={send.sending(Request::set(Setting::Table, other))} />
                    if let Some(count) = table.period {
                        <Button label={message!(table_per_line, count)} pressed={table.by_period} onclick={send.sending(ExploreAction::ByPeriod(!table.by_period))} />
                    }
                </div>
                <Grid cells={table.cells} width={table.width} {on_choose} />
                <p class="note">{table.legend}</p>
            </Card>
            <Chosen shown={table.lookup} {send} />
            if let Some(Pattern { plot, words, proof }) = table.pattern {
                <Card class="proof" title={message!(table_pattern_title)}>
                    <PlotFigure {plot} />
                    <p>{words}</p>
                    if let Some(proof) = proof { <details><summary>{message!(table_proof_title)}</summary><p>{proof}</p></details> }
                </Card>
            }
        </div>
    }
}

/// It stays in sight above the table, whichever number is chosen there.
#[component]
fn LookUp(Part { shown, send }: &Part<Lookup, ExploreAction>) -> Html {
    let Lookup { typed, verdict, .. } = shown.clone();
    html! {
        <div class="card look-up">
            <Field label={message!(lookup_label)} value={typed} onchange={send.typing(Setting::N)} />
            <div role="status"><p class="verdict">{verdict}</p></div>
        </div>
    }
}

#[component]
fn Chosen(Part { shown, send }: &Part<Lookup, ExploreAction>) -> Html {
    let language = use_language();
    let Lookup { searched, working, .. } = shown.clone();
    let working = match working {
        Working::Words(words) => html! { <p>{words}</p> },
        Working::Moves { reason, play, options, has_mirror_images } => html! {
            <>
                <p>{reason}</p>
                <div class="buttons">
                    if let Some(offer) = play {
                        <Button label={offer.label} class="primary" onclick={send.sending(Request::PlayBoard(offer.action))} />
                    }
                </div>
                <div class="scroller" tabindex="0" role="group" aria-label={language.say(&message!(lookup_moves))}>
                    <Options table={options} />
                </div>
                if has_mirror_images { <p class="note">{message!(lookup_mirror_images)}</p> }
            </>
        },
    };
    html! {
        <Card class="chosen" title={message!(lookup_title)}>
            if let Some(searched) = searched { <Progress words={message!(search_progress, thousands = searched / 1000)} /> }
            {working}
        </Card>
    }
}
