//! A box that takes whatever is put in it, and is then empty again.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::prelude::*;
use crate::model::homework::{Find, Finder};

/// The browser would be slow to lay out a longer text, so it never enters the box. Nor does one of
/// several lines, for which a browser may send an `input` event each.
const MOST_SHOWN: usize = 2000;

/// A code that is typed from paper is taken once it is whole. Enter asks what is wrong with it.
#[autoprops]
#[component]
pub fn PasteBox(label: &Message, onpaste: &Callback<String>) -> Html {
    let (node, label) = (use_node_ref(), use_language().say(label));
    use_effect_with((node.clone(), onpaste.clone()), |(node, onpaste)| {
        let onpaste = onpaste.clone();
        let hear = move |event: &Event| {
            let text = event.unchecked_ref::<InputEvent>().data();
            if let Some(text) = text.filter(|text| text.len() > MOST_SHOWN || text.contains('\n')) {
                event.prevent_default();
                onpaste.emit(text);
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = node
            .get()
            .map(|area| EventListener::new_with_options(&area, "beforeinput", options, hear));
        move || drop(listener)
    });
    let take = onpaste.clone();
    let oninput = move |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let text = area.value();
        let is_whole = || Finder::all(&text).any(|find| matches!(find, Find::Code(_)));
        if !text.is_empty() && (!is_typing(&event) || is_whole()) {
            area.set_value("");
            take.emit(text);
        }
    };
    let ask = onpaste.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            ask.emit(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        }
    };
    html! {
        <textarea
            ref={node}
            class="paste"
            data-control="codes"
            rows="2"
            aria-label={label.clone()}
            placeholder={label}
            spellcheck="false"
            autocomplete="off"
            autocorrect="off"
            {oninput}
            {onkeydown}
        />
    }
}

fn is_typing(event: &InputEvent) -> bool {
    // A script's plain `Event` has none of these members.
    let Some(event) = event.dyn_ref::<InputEvent>() else { return false };
    let is_one_letter = event.data().is_some_and(|data| data.chars().count() == 1);
    is_one_letter || event.is_composing() || event.input_type().starts_with("delete")
}
