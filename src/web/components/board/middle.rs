//! The words and buttons in the middle of a board.

use yew::prelude::*;

use crate::{
    model::{
        board::{Gesture, Middle, Stepper},
        text::{Message, message},
    },
    web::components::{Button, Part, Sends, text::use_language},
};

#[derive(Properties, PartialEq)]
pub struct MiddleProps {
    pub middle: Middle,
    pub on_gesture: Callback<Gesture>,
    pub children: Html,
}

#[component]
pub fn InTheMiddle(MiddleProps { middle, on_gesture, children }: &MiddleProps) -> Html {
    html! {
        <>
            <div role="status" class="status">
                <p class="headline">{&middle.status.headline}</p>
                <p class="detail">{&middle.status.detail}</p>
                <p class="unseen">{&middle.status.unseen}</p>
            </div>
            if let Some(stepper) = middle.stepper.clone() {
                <Confirm shown={stepper} send={on_gesture} />
            } else {
                {children.clone()}
            }
            if let Some(searched) = middle.searched { <Progress {searched} /> }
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

#[derive(Properties, PartialEq)]
pub struct ProgressProps {
    pub searched: u64,
}

/// Shown while a search takes more than a moment. It is not announced, as it changes so often.
#[component]
pub fn Progress(ProgressProps { searched }: &ProgressProps) -> Html {
    let name = use_language().say(&message!(search_name));
    html! {
        <div class="progress">
            <progress aria-label={name} />
            <p>{message!(search_progress, thousands = searched / 1000)}</p>
        </div>
    }
}
