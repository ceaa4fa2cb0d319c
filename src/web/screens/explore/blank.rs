//! The chart that a class fills in.

use crate::{
    model::{
        activity::explore::{BlankAction, BlankChart, BlankRow},
        question::Verdict,
    },
    web::components::*,
};

#[component]
pub fn Blank(Part { shown, send }: &Part<BlankChart, BlankAction>) -> Html {
    html! {
        <section class="card blank">
            <h2 class="heading">{&shown.task}</h2>
            <p>{message!(blank_how)}</p>
            <ol class="blank-rows">for row in &shown.rows { <Row shown={row.clone()} {send} /> }</ol>
            <div class="buttons">
                <Button label={message!(blank_check)} class="primary" onclick={send.sending(BlankAction::Check)} />
                <Button label={message!(blank_clear)} onclick={send.sending(BlankAction::Clear)} />
                <Button label={message!(marks_undo)} enabled={shown.can_undo} onclick={send.sending(BlankAction::UndoClear)} />
                <div role="status" class="score">if let Some(score) = &shown.score { <p>{score}</p> }</div>
            </div>
        </section>
    }
}

#[component]
fn Row(Part { shown, send }: &Part<BlankRow, BlankAction>) -> Html {
    let BlankRow { length, written, mark } = shown.clone();
    let mark = mark.map(|mark| match mark {
        Verdict::Right => html! { <span class="right">{message!(blank_right)}</span> },
        Verdict::Wrong => html! { <span class="wrong">{message!(blank_wrong)}</span> },
    });
    html! {
        <li>
            <b>{length}</b>
            <Dots rows={vec![length]} />
            <Button label={&written} name={message!(blank_box, length, written)} onclick={send.sending(BlankAction::Guess(length))} />
            {mark}
        </li>
    }
}
