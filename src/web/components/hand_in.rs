//! The end of a piece of work: a name, and the ways to get its code to the teacher.

use js_sys::{Error, Promise};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Button, Copyable, QrCode, TextBox, copyable::copy, prelude::*};
use crate::model::activity::HandInScreen;

#[wasm_bindgen]
extern "C" {
    /// Opens the device's own choice of apps. Most desktop browsers have none.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &JsValue) -> Result<Promise, JsValue>;
}

#[derive(Serialize)]
struct Shared<'a> {
    text: &'a str,
}

/// Where the device cannot send, as in another site's frame, it copies. Returns what to say.
async fn send_or_copy(text: &str) -> Message {
    let shared = serde_wasm_bindgen::to_value(&Shared { text }).unwrap_or_default();
    let Err(error) = async { share(&shared)?.await }.await else { return Message::default() };
    // The pupil thought better of it, or pressed twice.
    let is_called_off = |it: &Error| it.name() == "AbortError" || it.name() == "InvalidStateError";
    match error.dyn_ref().is_some_and(is_called_off) {
        true => Message::default(),
        false if copy(text).await => message!(hand_in_copied),
        false => message!(hand_in_not_sent),
    }
}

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
            <h3 class="card-title">{message!(hand_in_title)}</h3>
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
    let outcome = use_state(Message::default);
    let (text, say) = (link.clone().unwrap_or(code.clone()), outcome.setter());
    let onclick = Callback::from(move |()| {
        let (text, say) = (text.clone(), say.clone());
        yew::platform::spawn_local(async move { say.set(send_or_copy(&text).await) });
    });
    // Followed here, the link would fill the pupil's own mark book, and look like handing in.
    let send_instead = onclick.reform(|event: MouseEvent| event.prevent_default());
    html! {
        <>
            <div class="stack">
                <Copyable name={message!(hand_in_code)} button={message!(hand_in_copy)} value={code} said={(*outcome).clone()}>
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
