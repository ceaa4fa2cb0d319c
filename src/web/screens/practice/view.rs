use yew::prelude::*;

use crate::{
    model::{
        activity::{
            Dialog, Request,
            practice::{PracticeAction, PracticeScreen, SetChoices},
        },
        text::message,
    },
    web::components::{Button, Heading, Part, Question, Select, Sends, use_reform},
};

#[component]
pub fn PracticeView(Part { shown, send }: &Part<PracticeScreen, PracticeAction>) -> Html {
    let run = use_reform(send, PracticeAction::Run);
    match shown.clone() {
        PracticeScreen::Asking { question, onward, choices } => {
            let onward = html! {
                if let Some(offer) = onward {
                    <Button label={offer.label} class="primary" is_next=true onclick={send.sending(offer.action)} />
                }
            };
            html! {
                <Question shown={question} send={run} {onward}><Choices shown={choices} {send} /></Question>
            }
        }
        PracticeScreen::Finished(score, choices) => html! {
            <div class="panel card">
                <Heading title={score.heading} />
                <ol class="marks">
                    for is_right in score.marks {
                        if is_right {
                            <li class="right">{message!(practice_mark_right)}</li>
                        } else {
                            <li class="wrong">{message!(practice_mark_wrong)}</li>
                        }
                    }
                </ol>
                <p class="note">{score.attempt}</p>
                <div class="buttons">
                    <Button label={message!(practice_more)} class="primary" onclick={send.sending(PracticeAction::NextSet)} />
                </div>
                <Choices shown={choices} {send} />
            </div>
        },
    }
}

#[component]
fn Choices(Part { shown, send }: &Part<SetChoices, PracticeAction>) -> Html {
    html! {
        <div class="buttons small practice-choices">
            for menu in shown.menus.clone() { <Select {menu} onchange={send.choosing()} /> }
            if shown.offers_restart {
                <Button label={message!(practice_again)} onclick={send.sending(PracticeAction::StartAgain)} />
            }
            if shown.offers_worksheet {
                <Button label={message!(worksheet_title)} opens={Dialog::Worksheet} onclick={send.sending(Request::Open(Dialog::Worksheet))} />
            }
        </div>
    }
}
