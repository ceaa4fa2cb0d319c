//! The list of lessons, or one step of a lesson.

use yew::prelude::*;

use crate::{
    model::{
        activity::{
            Request,
            learn::{LearnAction, LearnScreen},
        },
        settings::{Choice, View},
        text::message,
    },
    web::components::{Button, Heading, Part, Question, Sends, use_reform},
};

#[component]
pub fn LearnView(Part { shown, send }: &Part<LearnScreen, LearnAction>) -> Html {
    let run = use_reform(send, LearnAction::Run);
    match shown.clone() {
        LearnScreen::List(lessons) => html! {
            <div class="panel card">
                <Heading title={message!(learn_title)} />
                <p>{message!(learn_introduction)}</p>
                <ol class="lessons">
                    for listed in lessons {
                        <li>
                            <Button
                                label={listed.label}
                                class={classes!(listed.is_next.then_some("primary"))}
                                onclick={send.sending(Request::set(listed.lesson))}
                            />
                        </li>
                    }
                </ol>
                <div class="buttons practice-choices">
                    <Button label={message!(learn_practice)} onclick={send.sending(Request::set(View::Practice))} />
                    <p class="note">{message!(learn_practice_note)}</p>
                </div>
            </div>
        },
        LearnScreen::Step { lesson, question, onward, offers_restart } => {
            let onward = html! {
                if let Some(offer) = onward {
                    <Button label={offer.label} class="primary" is_next=true onclick={send.sending(offer.action)} />
                }
            };
            html! {
                <Question key={lesson.name()} shown={question} send={run} {onward}>
                    if offers_restart {
                        <div class="buttons small practice-choices">
                            <Button label={message!(learn_again)} onclick={send.sending(LearnAction::StartAgain)} />
                        </div>
                    }
                </Question>
            }
        }
    }
}
