//! Handing text to whichever app a person chooses.

use js_sys::{Error, Promise};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{copyable::copy, prelude::*};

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
async fn send_or_copy(text: &str, copied: Message, refused: Message) -> Message {
    let shared = serde_wasm_bindgen::to_value(&Shared { text }).unwrap_or_default();
    let Err(error) = async { share(&shared)?.await }.await else { return Message::default() };
    // They thought better of it, or pressed twice.
    let is_called_off = |it: &Error| it.name() == "AbortError" || it.name() == "InvalidStateError";
    match error.dyn_ref().is_some_and(is_called_off) {
        true => Message::default(),
        false if copy(text).await => copied,
        false => refused,
    }
}

/// What a Send button does, and what there is to say after it: nothing, `copied` or `refused`.
#[hook]
pub fn use_sending(text: AttrValue, copied: Message, refused: Message) -> (Callback<()>, Message) {
    let outcome = use_state(Message::default);
    let say = outcome.setter();
    let send = Callback::from(move |()| {
        let (text, say, copied, refused) =
            (text.clone(), say.clone(), copied.clone(), refused.clone());
        yew::platform::spawn_local(
            async move { say.set(send_or_copy(&text, copied, refused).await) },
        );
    });
    (send, (*outcome).clone())
}
