//! Boxes whose text counts without being left.

use web_sys::HtmlInputElement;

use super::{Button, prelude::*};
use crate::model::text::one_line;

/// It reports every letter.
#[autoprops]
#[component]
pub fn TextBox(label: &Message, value: &AttrValue, oninput: &Callback<String>) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), value.clone()), |(node, value)| {
        let input = node.cast::<HtmlInputElement>();
        // The model tidies what is typed, and that must not move the caret.
        if let Some(input) = input.filter(|it| one_line(&it.value()) != one_line(value)) {
            input.set_value(value);
        }
    });
    let oninput = oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="menu">{label}<input ref={node} type="text" dir="auto" autocomplete="off" {oninput} /></label>
    }
}

/// Not a `form`, which a sandboxed frame would not submit.
#[autoprops]
#[component]
pub fn AddBox(
    label: &Message,
    button: &Message,
    /// The box is emptied when this grows. Text that is refused stays to be mended.
    count: &usize,
    onsubmit: &Callback<String>,
) -> Html {
    let (node, count_when_sent) = (use_node_ref(), use_mut_ref(|| None));
    let (input, sent) = (node.clone(), count_when_sent.clone());
    use_effect_with(*count, move |&count| {
        let is_taken = sent.take().is_some_and(|before| count > before);
        if let Some(input) = input.cast::<HtmlInputElement>().filter(|_| is_taken) {
            input.set_value("");
        }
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
