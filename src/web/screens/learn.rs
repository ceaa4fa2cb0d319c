//! The list of lessons, or one step of a lesson.

use yew::prelude::*;

use crate::{
    model::{
        activity::{
            Request,
            learn::{LearnAction, LearnScreen, ListedLesson},
        },
        settings::{Choice, View},
        text::{Offer, message},
    },
    web::components::{
        Button, HandInBox, Heading, Part, Question, Sends, SmallSkittles, use_language, use_reform,
    },
};

#[component]
pub fn LearnView(Part { shown, send }: &Part<LearnScreen, LearnAction>) -> Html {
    let (language, run) = (use_language(), use_reform(send, LearnAction::Run));
    match shown.clone() {
        LearnScreen::List { lessons, go_on, offers_practice } => html! {
            <div class="lesson-list">
                <div class="panel-head">
                    <div><Heading title={message!(learn_title)} /><p>{message!(learn_introduction)}</p></div>
                    if let Some(Offer { label, action }) = go_on {
                        <Button {label} class="primary" is_next=true onclick={send.sending(Request::set(action))} />
                    }
                </div>
                <ol class="lessons">for shown in lessons { <Listed {shown} {send} /> }</ol>
                if offers_practice {
                    <div class="buttons practice-choices">
                        <Button label={message!(learn_practice)} onclick={send.sending(Request::set(View::Practice))} />
                        <p class="note">{message!(learn_practice_note)}</p>
                    </div>
                }
            </div>
        },
        LearnScreen::Step { lesson, question, onward, hand_in, expects_hand_in } => {
            let onward = html! {
                if let Some(Offer { label, action }) = onward {
                    <Button key={language.say(&label)} label={&label} class="primary" is_next=true onclick={send.sending(action)} />
                }
            };
            html! {
                <Question key={lesson.name()} shown={question} send={run} {onward}>
                    if let Some(shown) = hand_in {
                        <details class="lesson-hand-in" open={expects_hand_in}>
                            <summary>{message!(hand_in_title)}</summary>
                            <HandInBox {shown} send={send.reform(LearnAction::Sign)} />
                        </details>
                    }
                </Question>
            }
        }
    }
}

#[component]
fn Listed(Part { shown, send }: &Part<ListedLesson, LearnAction>) -> Html {
    html! {
        <li>
            <button type="button" aria-current={shown.is_next.then_some("step")} onclick={send.sending(Request::set(shown.lesson)).reform(|_| ())}>
                <span class="cloth" aria-hidden="true"><SmallSkittles lineup={shown.lineup.clone()} />{&shown.signs}</span>
                {&shown.label}
            </button>
        </li>
    }
}
