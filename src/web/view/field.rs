//! A box to type in.

use yew::prelude::*;

use super::widgets::{Sender, value_of};
use crate::model::app::Action;

/// With a `range` it takes a number, which the arrow keys step.
pub fn field(
    name: &'static str,
    value: String,
    range: Option<(usize, usize)>,
    action: fn(String) -> Action,
    send: &Sender,
) -> Html {
    html! { <Field {name} {value} {range} action={Typed(action)} send={send.clone()} /> }
}

#[derive(Properties, PartialEq)]
struct FieldProps {
    name: &'static str,
    value: AttrValue,
    send: Sender,
    action: Typed,
    range: Option<(usize, usize)>,
}

/// Makes the action for what was typed.
#[derive(Clone, Copy)]
struct Typed(fn(String) -> Action);

impl PartialEq for Typed {
    /// A field keeps its meaning for as long as it keeps its name.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// As a component it is redrawn only when its value changes, so a move by the
/// computer never wipes what is half typed.
#[component]
fn Field(props: &FieldProps) -> Html {
    let (send, Typed(action)) = (props.send.clone(), props.action);
    html! {
        <input
            type={if props.range.is_some() { "number" } else { "text" }}
            aria-label={props.name}
            min={props.range.map(|(least, _)| least.to_string())}
            max={props.range.map(|(_, most)| most.to_string())}
            value={props.value.clone()}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            onchange={move |event: Event| send.emit(action(value_of(&event)))}
        />
    }
}
