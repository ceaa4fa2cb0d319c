//! What is said beside a game.

use yew::prelude::*;

use crate::{
    model::{
        activity::play::{AnalysisCard, Hint, Layers, ListedMove, PlayAction, ResultCard, Review},
        text::message,
    },
    web::components::{Button, Card, Part, Sends, Sum},
};

#[component]
pub fn HintCard(Part { shown, send }: &Part<Hint, PlayAction>) -> Html {
    html! {
        <Card class="hint" title={message!(hint_title)}>
            <p>{&shown.words}</p>
            if shown.has_more { <Button label={message!(hint_more)} onclick={send.sending(PlayAction::Hint)} /> }
        </Card>
    }
}

#[component]
pub fn Analysis(Part { shown, send }: &Part<AnalysisCard, PlayAction>) -> Html {
    html! {
        <Card class="analysis" title={message!(analysis_title)}>
            <div role="status"><p class="verdict">{&shown.verdict}</p></div>
            if let Some(table) = shown.sum.clone() { <Sum {table} /> }
            if let Some(notes) = &shown.notes { <p>{notes}</p> }
            if let Some(shown) = shown.layers.clone() { <LayerButtons {shown} {send} /> }
        </Card>
    }
}

#[component]
fn LayerButtons(Part { shown, send }: &Part<Layers, PlayAction>) -> Html {
    html! {
        <div class="buttons small">
            for (label, layer) in [(message!(analysis_less), shown.less), (message!(analysis_more), shown.more)] {
                <Button {label} enabled={layer.is_some()} onclick={send.sending(PlayAction::ShowLayer(layer.unwrap_or_default()))} />
            }
            if shown.offers_set_up { <Button label={message!(set_up)} onclick={send.sending(PlayAction::SetUp)} /> }
        </div>
    }
}

#[component]
pub fn GameResult(Part { shown, send }: &Part<ResultCard, PlayAction>) -> Html {
    let ResultCard { consolation, summary, offers, review } = shown.clone();
    html! {
        <section class="card result">
            <h2 class="unseen">{message!(result_title)}</h2>
            if let Some(consolation) = consolation { <p>{consolation}</p> }
            <p class="note">{summary}</p>
            <div class="buttons">
                for offer in offers { <Button label={offer.label} onclick={send.sending(offer.action)} /> }
            </div>
            if let Some(shown) = review { <Strip {shown} {send} /> }
        </section>
    }
}

#[component]
fn Strip(Part { shown, send }: &Part<Review, PlayAction>) -> Html {
    let Review::Ready { moments, slips } = shown.clone() else {
        return html! { <p class="note">{message!(search_working)}</p> };
    };
    html! {
        <div class="review">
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
            if let Some(slips) = slips {
                <div class="buttons">
                    <p class="note">{slips}</p>
                    <Button label={message!(retry_title)} class="primary" onclick={send.sending(PlayAction::RetrySlips)} />
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct MoveListProps {
    pub moves: Vec<ListedMove>,
}

#[component]
pub fn MoveList(MoveListProps { moves }: &MoveListProps) -> Html {
    html! {
        <Card class="move-list" title={message!(play_moves)}>
            <ol class="moves">
                for (index, listed) in moves.iter().enumerate() {
                    <li key={index} class={listed.player.name()}>{&listed.words}</li>
                }
            </ol>
        </Card>
    }
}
