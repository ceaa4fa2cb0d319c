//! A set or a task, on screen and on paper.

use yew::prelude::*;

use crate::{
    model::{
        activity::{
            Dialog, Request,
            practice::{PracticeAction, PracticeScreen, SetChoices},
        },
        homework::Worksheet,
        text::message,
    },
    web::components::{
        Button, HandInBox, Heading, Part, Question, Select, Sends, Sheets, use_reform,
    },
};

#[component]
pub fn PracticeView(Part { shown, send }: &Part<PracticeScreen, PracticeAction>) -> Html {
    let run = use_reform(send, PracticeAction::Run);
    match shown.clone() {
        PracticeScreen::Asking { question, onward, choices } => {
            let onward = html! {
                if let Some(offer) = onward {
                    <Button label={offer.label} class={classes!((!question.is_compact).then_some("primary"))} is_next={!question.is_compact} onclick={send.sending(offer.action)} />
                }
            };
            html! {
                <Question shown={question} send={run} {onward}><Choices shown={choices} {send} /></Question>
            }
        }
        PracticeScreen::Empty(words, shown) => html! {
            <div class="panel card"><p role="status">{words}</p><Choices {shown} {send} /></div>
        },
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
                if let Some(shown) = score.hand_in { <HandInBox {shown} send={send.reform(PracticeAction::Sign)} /> }
                if score.offers_more {
                    <div class="buttons">
                        <Button label={message!(practice_more)} class="primary" onclick={send.sending(PracticeAction::NextSet)} />
                    </div>
                }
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
            if let Some(label) = &shown.restart { <Button {label} onclick={send.sending(PracticeAction::StartAgain)} /> }
            if let Some(asks) = shown.clearing {
                <Button label={message!(hand_in_next_pupil)} expanded={asks} onclick={send.sending(PracticeAction::AskToClear(!asks))} />
            }
            if shown.offers_worksheet {
                <Button label={message!(worksheet_title)} opens={Dialog::Worksheet} onclick={send.sending(Request::Open(Dialog::Worksheet))} />
            }
            if shown.clearing == Some(true) {
                <div class="clearing stack">
                    <p role="alert">{message!(hand_in_clear_question)}</p>
                    <div class="buttons">
                        <Button label={message!(hand_in_clear_no)} onclick={send.sending(PracticeAction::AskToClear(false))} />
                        <Button label={message!(hand_in_clear_yes)} onclick={send.sending(PracticeAction::ClearForNextPupil)} />
                    </div>
                </div>
            }
        </div>
    }
}

#[component]
pub fn WorksheetView(Part { shown, send }: &Part<Worksheet, PracticeAction>) -> Html {
    html! {
        <Sheets shown={shown.clone()} send={send.reform(PracticeAction::Ask)}>
            <Button label={message!(worksheet_other)} onclick={send.sending(PracticeAction::NextSet)} />
        </Sheets>
    }
}
