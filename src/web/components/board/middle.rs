//! The words and buttons in the middle of a board.

use crate::{
    model::board::{CountButton, Gesture, Middle, Stepper},
    web::components::{Button, Progress, prelude::*},
};

#[autoprops]
#[component]
pub fn InTheMiddle(
    middle: &Middle,
    counts: &Vec<CountButton>,
    on_gesture: &Callback<Gesture>,
    children: &Html,
) -> Html {
    html! {
        <>
            <div role="status" class="status">
                <p class="headline">{&middle.status.headline}</p>
                <p class="detail">{&middle.status.detail}</p>
                <p class="unseen">{&middle.status.unseen}</p>
            </div>
            if let Some(stepper) = middle.stepper.clone() {
                <Confirm shown={stepper} send={on_gesture} />
            } else if !counts.is_empty() {
                <HowMany shown={counts.clone()} send={on_gesture} />
            } else {
                {children.clone()}
            }
            if let Some(searched) = middle.searched { <Progress words={message!(search_progress, thousands = searched / 1000)} /> }
        </>
    }
}

#[component]
fn Confirm(Part { shown, send }: &Part<Stepper, Gesture>) -> Html {
    let confirm = html! { <Button label={&shown.confirm} class="confirm" onclick={send.sending(Gesture::Confirm)} /> };
    if !shown.has_arrows {
        return confirm;
    }
    let step = |clockwise| send.sending(Gesture::Step { clockwise });
    html! {
        <div class="stepper">
            {confirm}
            <Button label={Message::verbatim('‹')} name={message!(board_previous_move)} onclick={step(false)} />
            <Button label={Message::verbatim('›')} name={message!(board_next_move)} onclick={step(true)} />
        </div>
    }
}

/// Pointing at a number lights its skittles.
#[component]
fn HowMany(Part { shown, send }: &Part<Vec<CountButton>, Gesture>) -> Html {
    html! {
        <div class="how-many" onpointerleave={send.reform(|_| Gesture::Light(None))}>
            for CountButton { mv, label, name } in shown.clone() {
                <div key={mv.count()} onpointerover={send.reform(move |_| Gesture::Light(Some(mv)))} onfocusin={send.reform(move |_| Gesture::Light(Some(mv)))}>
                    <Button {label} {name} class="confirm" onclick={send.sending(Gesture::Play(mv))} />
                </div>
            }
        </div>
    }
}
