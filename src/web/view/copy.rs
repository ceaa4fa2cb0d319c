//! Text to copy, with a button that copies it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::widgets::*;

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard, as on a page served without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

pub fn copyable(name: &'static str, value: String) -> Html {
    html! { <Copyable {name} {value} /> }
}

#[derive(Properties, PartialEq)]
struct CopyableProps {
    name: &'static str,
    value: AttrValue,
}

#[component]
fn Copyable(CopyableProps { name, value }: &CopyableProps) -> Html {
    let node = use_node_ref();
    // What was last copied, and whether the clipboard took it.
    let tried = use_state(|| None::<(AttrValue, bool)>);
    let copy = {
        let (node, tried, value) = (node.clone(), tried.clone(), value.clone());
        move |_| {
            let (node, tried, value) = (node.clone(), tried.clone(), value.clone());
            let writing = write_to_clipboard(&value);
            yew::platform::spawn_local(async move {
                let is_copied = match writing {
                    Ok(promise) => promise.await.is_ok(),
                    Err(_) => false,
                };
                if let Some(area) = node.cast::<HtmlTextAreaElement>().filter(|_| !is_copied) {
                    area.focus().ok();
                    area.select();
                }
                tried.set(Some((value, is_copied)));
            });
        }
    };
    let outcome = match &*tried {
        Some((copied, true)) if copied == value => "Copied.",
        Some((copied, false)) if copied == value => {
            "The clipboard is not allowed here. The text is selected: copy it yourself."
        }
        _ => "",
    };
    div(
        "copyable",
        vec![
            html! { <textarea ref={node} readonly=true rows="3" aria-label={*name} value={value.clone()} /> },
            Button::new(
                &format!(
                    "Copy {}",
                    if name.starts_with("P-") { (*name).into() } else { name.to_ascii_lowercase() }
                ),
                Callback::from(copy),
            )
            .html(),
            live("note", vec![outcome.into()]),
        ],
    )
}
