//! What is said beside a game.

use crate::{
    model::{
        activity::play::{AnalysisCard, Layers, ListedMove, PlayAction, ResultCard, Review},
        settings::Reveal,
    },
    web::components::*,
};

#[component]
pub fn Analysis(Part { shown, send }: &Part<AnalysisCard, PlayAction>) -> Html {
    html! {
        <Card class="analysis" title={message!(analysis_title)}>
            // Above all that they show and hide, so that they stay put.
            if let Some(shown) = shown.layers.clone() { <LayerButtons {shown} {send} /> }
            <div role="status"><p class="verdict">{&shown.verdict}</p></div>
            if let Some(table) = shown.sum.clone() { <Sum {table} /> }
            if let Some(notes) = &shown.notes { <p>{notes}</p> }
        </Card>
    }
}

#[component]
fn LayerButtons(Part { shown, send }: &Part<Layers, PlayAction>) -> Html {
    html! {
        <div class="buttons small">
            for (label, layer) in [(message!(analysis_less), shown.less), (message!(analysis_more), shown.more)] {
                <Button {label} enabled={layer.is_some()} onclick={send.sending(PlayAction::ShowLayer(layer.unwrap_or(Reveal::Off)))} />
            }
        </div>
    }
}

#[component]
pub fn GameResult(Part { shown, send }: &Part<ResultCard, PlayAction>) -> Html {
    html! {
        <section class="card result">
            <h2 class="unseen">{message!(result_title)}</h2>

            if let Some(summary) = shown.summary.as_ref().filter(|it| !it.is_empty()) { <p class="note">{summary}</p> }
            <div class="buttons">
                for offer in shown.other_steps.clone() { <Button label={offer.label} onclick={send.sending(offer.action)} /> }
            </div>
            if let Some(shown) = shown.review.clone() { <Strip {shown} {send} /> }
        </section>
    }
}

#[component]
fn Strip(Part { shown, send }: &Part<Review, PlayAction>) -> Html {
    let Review::Ready { moments, slips } = shown.clone() else {
        return html! { <p class="note">{message!(search_working)}</p> };
    };
    html! {
        <div class="review stack">
            <h3 class="card-title">{message!(review_title)}</h3>
            <div class="strip">
                for moment in moments {
                    <Button
                        label={moment.label}
                        name={moment.name}
                        class={if moment.leader.is_far_side() { "theirs" } else { "yours" }}
                        pressed={moment.is_shown}
                        onclick={send.sending(moment.action)}
                    />
                }
            </div>
            if let Some(slips) = slips { <p class="note">{slips}</p> }
        </div>
    }
}

#[autoprops]
#[component]
pub fn MoveList(moves: &Vec<ListedMove>) -> Html {
    html! {
        <Card class="move-list" title={message!(play_moves)}>
            <ol class="moves" tabindex="0">
                for (index, listed) in moves.iter().enumerate() {
                    <li key={index} class={listed.player.name()}>{&listed.words}</li>
                }
            </ol>
        </Card>
    }
}
