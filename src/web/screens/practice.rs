//! A set or a task, on screen and on paper.

use crate::{
    model::{
        activity::practice::{PracticeAction, PracticeScreen, Restart, SetChoices},
        homework::Worksheet,
    },
    web::components::*,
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
        PracticeScreen::Worksheet(shown) => html! {
            <Sheets {shown} send={send.reform(PracticeAction::Ask)} onlength={send.reform(PracticeAction::SheetLength)}>
                <Button label={message!(worksheet_other)} onclick={send.sending(PracticeAction::NextSet)} />
            </Sheets>
        },
        PracticeScreen::Empty(words, shown) => html! {
            <div class="panel card"><p role="status">{words}</p><Choices {shown} {send} /></div>
        },
        PracticeScreen::Finished(score, choices) => html! {
            <div class="panel card">
                <Heading title={score.heading} />
                <MarkList marks={score.marks} />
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
    let confirming = shown.asked.map(|asked| match asked {
        Restart::NextAttempt => (
            message!(practice_again_question),
            message!(practice_again_yes),
            PracticeAction::StartAgain,
        ),
        Restart::NextPupil => (
            message!(hand_in_clear_question),
            message!(hand_in_clear_yes),
            PracticeAction::ClearForNextPupil,
        ),
    });
    html! {
        <div class="buttons small practice-choices">
            for menu in shown.menus.clone() { <Select {menu} onchange={send.choosing()} /> }
            for Offer { label, action } in shown.restarts.clone() {
                <Button
                    key={action as usize}
                    {label}
                    expanded={shown.asked == Some(action)}
                    onclick={send.sending(PracticeAction::Confirm(Some(action).filter(|&it| shown.asked != Some(it))))}
                />
            }
            if shown.offers_worksheet {
                <Button label={message!(worksheet_title)} opens={Worksheet::PAGE} onclick={send.sending(PracticeAction::ShowWorksheet)} />
            }
            if let Some((question, yes, action)) = confirming {
                <Confirm {question} no={message!(hand_in_clear_no)} {yes} onno={send.sending(PracticeAction::Confirm(None))} onyes={send.sending(action)} />
            }
        </div>
    }
}
