//! A game tree whose boards are labelled P or N.

use yew::prelude::*;

use super::{Button, Dots, Part, Sends};
use crate::model::{
    question::{Answer, Branch, Label},
    text::{Message, message},
};

#[component]
pub fn Tree(Part { shown, send }: &Part<Branch, Answer>) -> Html {
    html! { <div class="card tree"><ul><Node shown={shown.clone()} {send} /></ul></div> }
}

#[component]
fn Node(Part { shown: branch, send }: &Part<Branch, Answer>) -> Html {
    let label = match &branch.label {
        Label::Given(outcome) => {
            html! { <b class={outcome.letter()}>{Message::verbatim(outcome.letter())}</b> }
        }
        Label::Waiting => html! { <b>{message!(question_unknown)}</b> },
        Label::Ready(choices) => html! {
            <div class="joined">
                for (outcome, name) in choices {
                    <Button
                        label={Message::verbatim(outcome.letter())}
                        name={name.clone()}
                        answer={outcome.letter()}
                        onclick={send.sending(Answer::Label(branch.index, *outcome))}
                    />
                }
            </div>
        },
    };
    html! {
        <li>
            <div class="node" data-board={branch.board.to_string()}>
                <Dots rows={branch.lengths.clone()} />
                {&branch.name}
                {label}
            </div>
            if !branch.below.is_empty() {
                <ul>for below in &branch.below { <Node shown={below.clone()} {send} /> }</ul>
            }
        </li>
    }
}
