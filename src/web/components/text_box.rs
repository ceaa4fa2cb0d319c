//! Boxes whose text counts without being left.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Button;
use crate::model::{homework::MOST_PASTED_BYTES, text::Message};

#[derive(Properties, PartialEq)]
pub struct TextBoxProps {
    pub label: Message,
    pub value: AttrValue,
    pub oninput: Callback<String>,
}

/// It reports every letter.
#[component]
pub fn TextBox(TextBoxProps { label, value, oninput }: &TextBoxProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), value.clone()), |(node, value)| {
        let input = node.cast::<HtmlInputElement>();
        input.filter(|it| it.value().trim() != value.trim()).inspect(|it| it.set_value(value));
    });
    let oninput = oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="menu">{label}<input ref={node} type="text" dir="auto" autocomplete="off" {oninput} /></label>
    }
}

#[derive(Properties, PartialEq)]
pub struct PasteBoxProps {
    pub label: Message,
    pub value: Rc<str>,
    pub oninput: Callback<String>,
}

#[component]
pub fn PasteBox(PasteBoxProps { label, value, oninput }: &PasteBoxProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), value.clone()), |(node, value)| {
        let area = node.cast::<HtmlTextAreaElement>();
        area.filter(|it| it.value() != **value).inspect(|it| it.set_value(value));
    });
    // The browser would take seconds to lay out a text that is going to be refused.
    let refuse = oninput.clone();
    use_effect_with(node.clone(), move |node| {
        let hear = move |event: &Event| {
            let text = event.unchecked_ref::<InputEvent>().data();
            if let Some(text) = text.filter(|text| text.len() > MOST_PASTED_BYTES) {
                event.prevent_default();
                refuse.emit(text);
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = node
            .get()
            .map(|area| EventListener::new_with_options(&area, "beforeinput", options, hear));
        move || drop(listener)
    });
    let oninput = oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="paste">{label}<textarea ref={node} rows="3" spellcheck="false" autocomplete="off" {oninput} /></label>
    }
}

#[derive(Properties, PartialEq)]
pub struct AddBoxProps {
    pub label: Message,
    pub button: Message,
    /// The box is emptied when this grows. Text that is refused stays to be mended.
    pub count: usize,
    pub onsubmit: Callback<String>,
}

/// Not a `form`, which a sandboxed frame would not submit.
#[component]
pub fn AddBox(AddBoxProps { label, button, count, onsubmit }: &AddBoxProps) -> Html {
    let (node, count_when_sent) = (use_node_ref(), use_mut_ref(|| None));
    let (input, sent) = (node.clone(), count_when_sent.clone());
    use_effect_with(*count, move |&count| {
        let is_taken = sent.take().is_some_and(|before| count > before);
        input.cast::<HtmlInputElement>().filter(|_| is_taken).inspect(|it| it.set_value(""));
    });
    let (input, count) = (node.clone(), *count);
    let submit = onsubmit.reform(move |()| {
        count_when_sent.replace(Some(count));
        input.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default()
    });
    let onclick = submit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            submit.emit(());
        }
    };
    html! {
        <div class="add-box">
            <label class="menu">
                {label}
                <input ref={node} type="text" dir="ltr" autocomplete="off" autocapitalize="off" spellcheck="false" {onkeydown} />
            </label>
            <Button label={button} {onclick} />
        </div>
    }
}
