//! The end of a piece of work: a name, and the ways to get its code to the teacher.

use super::{Button, Copyable, QrCode, TextBox, prelude::*, use_sending};
use crate::model::activity::HandInScreen;

/// A tick or a cross for each first try.
#[autoprops]
#[component]
pub fn MarkList(marks: &Vec<bool>) -> Html {
    html! {
        <ol class="marks">
            for &is_right in marks {
                if is_right {
                    <li class="right">{message!(practice_mark_right)}</li>
                } else {
                    <li class="wrong">{message!(practice_mark_wrong)}</li>
                }
            }
        </ol>
    }
}

/// What it sends is the name.
#[component]
pub fn HandInBox(Part { shown, send }: &Part<HandInScreen, String>) -> Html {
    html! {
        <div class="hand-in stack">
            <h3 class="card-title">{&shown.heading}</h3>
            <p>{message!(hand_in_how)}</p>
            <TextBox label={message!(hand_in_name)} value={shown.name.clone()} oninput={send} />
            <div class="code">
                {match shown.code.clone() {
                    Err(cause) => html! { <p class="note" role="status">{cause}</p> },
                    Ok(code) => html! { <Ways key={code.clone()} code={code.clone()} link={shown.link.clone()} /> },
                }}
            </div>
        </div>
    }
}

#[autoprops]
#[component]
fn Ways(code: &AttrValue, link: &Option<AttrValue>) -> Html {
    let (onclick, said) = use_sending(
        link.clone().unwrap_or(code.clone()),
        message!(hand_in_copied),
        message!(hand_in_not_sent),
    );
    // Followed here, the link would fill the pupil's own mark book, and look like handing in.
    let send_instead = onclick.reform(|event: MouseEvent| event.prevent_default());
    html! {
        <>
            <div class="stack">
                <Copyable name={message!(hand_in_code)} button={message!(hand_in_copy)} value={code} {said}>
                    <Button label={message!(hand_in_send)} class="primary" {onclick} />
                </Copyable>
            </div>
            if let Some(link) = link {
                <a href={link} data-hand-in={code} onclick={send_instead}>
                    <QrCode {link} />
                    <span class="note">{message!(hand_in_scan)}</span>
                </a>
            } else {
                <span data-hand-in={code} hidden=true />
            }
        </>
    }
}
