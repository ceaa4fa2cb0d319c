//! Boxes to type in.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::use_language;
use crate::model::text::Message;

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

fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: Message,
    pub value: AttrValue,
    pub onchange: Callback<String>,
}

/// Text that is refused stays to be mended, until the box is left.
#[component]
pub fn Field(FieldProps { label, value, onchange }: &FieldProps) -> Html {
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

#[derive(Properties, PartialEq)]
pub struct NumberBoxProps {
    pub name: Message,
    pub value: usize,
    pub range: (usize, usize),
    pub onchange: Callback<String>,
    /// Given `true` for one more.
    pub onstep: Callback<bool>,
}

/// Not `type="number"`, which reads "6 4" as 64 and changes under the mouse wheel.
#[component]
pub fn NumberBox(props: &NumberBoxProps) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    let reset = use_shown_value(&node, props.value.to_string().into());
    let (change, step) = (props.onchange.clone(), props.onstep.clone());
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
            aria-label={language.say(&props.name)}
            aria-valuenow={props.value.to_string()}
            aria-valuemin={props.range.0.to_string()}
            aria-valuemax={props.range.1.to_string()}
            {onchange}
            {onkeydown}
        />
    }
}
