//! One question of a lesson, a set or a review.

use yew::prelude::*;

use super::{
    Board, Button, Heading, Options, Part, PreviewCard, Sends, Sum, ValueStrip, tree::Tree,
    use_reform,
};
use crate::model::{
    question::{Crib, Input, Picture, QuestionScreen, RunAction, Verdict},
    text::message,
};

#[derive(Properties, PartialEq)]
pub struct QuestionProps {
    pub shown: Box<QuestionScreen>,
    pub send: Callback<RunAction>,
    /// The buttons that lead on from the feedback.
    pub onward: Html,
    /// What comes last in the column beside the board.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Question(QuestionProps { shown, send, onward, children }: &QuestionProps) -> Html {
    let on_gesture = use_reform(send, |gesture| RunAction::Input(Input::Board(gesture)));
    let on_answer = use_reform(send, |answer| RunAction::Input(Input::Answer(answer)));
    let picture = match &shown.picture {
        Picture::Tree(root) => html! { <Tree shown={root.clone()} send={&on_answer} /> },
        Picture::Board(board, offer) => html! {
            <Board shown={(**board).clone()} {on_gesture}>
                if let Some(offer) = offer {
                    <Button
                        label={&offer.label}
                        class={classes!((offer.action != Input::PutBack).then_some("confirm"))}
                        onclick={send.sending(RunAction::Input(offer.action))}
                    />
                }
            </Board>
        },
    };
    // Keyed, so that no control keeps the focus under a new meaning.
    html! {
        <div key={shown.number} class="stage course">
            <div class="question">
                <div class="panel-head">
                    <Heading title={&shown.title} />
                    <p class="note">{&shown.progress}</p>
                </div>
                <p class="say">{&shown.say}</p>
                if let Some(rules) = &shown.rules { <p class="note">{rules}</p> }
            </div>
            <div class="hero">{picture}</div>
            <div class="side">
                if let Some(table) = shown.options.clone() { <div class="card"><Options {table} /></div> }
                if !shown.choices.is_empty() {
                    <div class="buttons answers">
                        for choice in &shown.choices {
                            <Button label={&choice.label} answer={choice.action.name()} onclick={on_answer.sending(choice.action)} />
                        }
                    </div>
                }
                <div class="response stack">
                    <div role="status" class="notices">{feedback(shown)}</div>
                    <div class="buttons">{onward.clone()}</div>
                </div>
                if let Some(preview) = shown.preview.clone() { <PreviewCard {preview} /> }
                if let Some(table) = shown.sum.clone() { <div class="card"><Sum {table} /></div> }
                if let Some(crib) = shown.crib.clone() { <ValuesOfRows shown={crib} {send} /> }
                {children.clone()}
            </div>
        </div>
    }
}

/// Each response is a new element, which is how the host knows to bring it into view.
fn feedback(shown: &QuestionScreen) -> Option<Html> {
    let feedback = shown.feedback.as_ref()?;
    let (class, verdict) = match feedback.verdict {
        Verdict::Right => ("right", message!(question_right)),
        Verdict::Wrong => ("wrong", message!(question_wrong)),
    };
    Some(html! {
        <div key={shown.responses} class={classes!("card", "feedback", class)}>
            <p><b>{verdict}</b>{message!(sentence_separator)}{&feedback.reason}</p>
            if let Some(then) = &shown.then { <p class="then">{then}</p> }
        </div>
    })
}

#[component]
fn ValuesOfRows(Part { shown, send }: &Part<Crib, RunAction>) -> Html {
    html! {
        <div class="crib small">
            <Button label={message!(question_crib)} expanded={*shown != Crib::Closed} onclick={send.sending(RunAction::ToggleCrib)} />
            if let Crib::Open(values) = shown.clone() { <ValueStrip {values} /> }
        </div>
    }
}
