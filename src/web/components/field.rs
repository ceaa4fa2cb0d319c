//! Boxes to type in.

use web_sys::HtmlInputElement;

use super::prelude::*;

/// Shows `value` when that changes, and when the returned callback is called. Yew's own `value`
/// would wipe what is half typed whenever the computer moves.
#[hook]
fn use_shown_value(node: &NodeRef, value: AttrValue) -> Callback<()> {
    let resets = use_state(|| 0u32);
    use_effect_with((node.clone(), value, *resets), |(node, value, _)| {
        if let Some(input) = node.cast::<HtmlInputElement>() {
            input.set_value(value);
        }
    });
    Callback::from(move |()| resets.set(resets.wrapping_add(1)))
}

/// The text of the box that an event came from.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Text that is refused stays to be mended, until the box is left.
#[autoprops]
#[component]
pub fn Field(label: &Message, value: &AttrValue, onchange: &Callback<String>) -> Html {
    let node = use_node_ref();
    let reset = use_shown_value(&node, value.clone());
    html! {
        <label class="menu">
            {label}
            <input
                ref={node}
                type="text"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                onchange={onchange.reform(|event| typed(&event))}
                onblur={reset.reform(|_| ())}
            />
        </label>
    }
}

/// Not `type="number"`, which reads "6 4" as 64 and changes under the mouse wheel.
#[autoprops]
#[component]
pub fn NumberBox(
    name: &Message,
    value: &usize,
    range: &(usize, usize),
    onchange: &Callback<String>,
    /// Given `true` for one more.
    onstep: &Callback<bool>,
) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    let reset = use_shown_value(&node, value.to_string().into());
    let (change, step) = (onchange.clone(), onstep.clone());
    let onchange = move |event: Event| {
        change.emit(typed(&event));
        reset.emit(());
    };
    let onkeydown = move |event: KeyboardEvent| {
        if let key @ ("ArrowUp" | "ArrowDown") = event.key().as_str() {
            event.prevent_default();
            step.emit(key == "ArrowUp");
        }
    };
    html! {
        <input
            ref={node}
            type="text"
            inputmode="numeric"
            autocomplete="off"
            role="spinbutton"
            aria-label={language.say(name)}
            aria-valuenow={value.to_string()}
            aria-valuemin={range.0.to_string()}
            aria-valuemax={range.1.to_string()}
            {onchange}
            {onkeydown}
        />
    }
}
