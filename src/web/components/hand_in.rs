use js_sys::{Promise, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{Button, Copyable, Part, TextBox};
use crate::model::{activity::HandInScreen, text::message};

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

fn can_send() -> bool {
    let navigator = Reflect::get(&js_sys::global(), &"navigator".into());
    navigator.and_then(|navigator| Reflect::has(&navigator, &"canShare".into())).unwrap_or(false)
}

fn send_code(text: &str) {
    let sharing = share(&serde_wasm_bindgen::to_value(&Shared { text }).unwrap_or_default());
    // It is rejected when the pupil thinks better of it.
    yew::platform::spawn_local(async move { drop(async { sharing?.await }.await) });
}

/// What it sends is the name.
#[component]
pub fn HandInBox(Part { shown, send }: &Part<HandInScreen, String>) -> Html {
    html! {
        <div class="hand-in stack">
            <h3 class="card-title">{message!(hand_in_title)}</h3>
            <TextBox label={message!(hand_in_name)} value={shown.name.clone()} oninput={send} />
            <div class="code stack">
                {match shown.code.clone() {
                    Err(cause) => html! { <p class="note" role="status">{cause}</p> },
                    Ok(code) => html! {
                        <Copyable name={message!(hand_in_code)} button={message!(hand_in_copy)} value={code.clone()}>
                            if can_send() { <Button label={message!(hand_in_send)} onclick={move |()| send_code(&code)} /> }
                        </Copyable>
                    },
                }}
            </div>
        </div>
    }
}
