//! Text to copy, with a button that copies it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;

use super::{Button, prelude::*};

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard, as on a page served without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

/// Whether the clipboard took it.
pub async fn copy(text: &str) -> bool {
    async { write_to_clipboard(text)?.await }.await.is_ok()
}

#[autoprops]
#[component]
pub fn Copyable(
    name: &Message,
    button: &Message,
    value: &AttrValue,
    /// What one of the other buttons has to say.
    #[prop_or_default]
    said: &Message,
    /// More buttons.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    // What was last copied, and whether the clipboard took it.
    let tried = use_state(|| None::<(AttrValue, bool)>);
    let onclick = use_callback((node.clone(), tried.setter(), value.clone()), |(), needs| {
        let (node, tried, value) = needs.clone();

        yew::platform::spawn_local(async move {
            let is_copied = copy(&value).await;
            if let Some(area) = node.cast::<HtmlTextAreaElement>().filter(|_| !is_copied) {
                area.focus().ok();
                area.select();
            }
            tried.set(Some((value, is_copied)));
        });
    });
    let outcome = match &*tried {
        Some((copied, true)) if copied == value => message!(copy_done),
        Some((copied, false)) if copied == value => message!(copy_refused),
        _ => Message::default(),
    };
    html! {
        <div class="copyable">
            <textarea ref={node} readonly=true rows="3" aria-label={language.say(name)} {value} />
            <div class="buttons"><Button label={button} {onclick} />{children.clone()}</div>
            <div role="status" class="note">{if said.is_empty() { &outcome } else { said }}</div>
        </div>
    }
}
