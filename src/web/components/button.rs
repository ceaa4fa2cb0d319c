use yew::prelude::*;

use super::{
    icon::{Icon, Symbol},
    text::use_language,
};
use crate::model::text::Message;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: Message,
    pub onclick: Callback<()>,
    /// For screen readers, where the label is a symbol or says too little.
    #[prop_or_default]
    pub name: Option<Message>,
    #[prop_or_default]
    pub icon: Option<Symbol>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub expanded: Option<bool>,
    #[prop_or_default]
    pub current: Option<bool>,
    /// Its `data-answer`.
    #[prop_or_default]
    pub answer: Option<AttrValue>,
    /// Its `data-control`.
    #[prop_or_default]
    pub control: Option<AttrValue>,
    /// The focus comes back to it from the dialog or the sub-page of this name.
    #[prop_or_default]
    pub opens: Option<&'static str>,
    /// It goes on to the next step or question.
    #[prop_or_default]
    pub is_next: bool,
}

/// It is disabled through ARIA alone, so that it keeps the keyboard's focus.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let language = use_language();
    html! {
        <button
            type="button"
            class={props.class.clone()}
            aria-label={props.name.as_ref().map(|name| language.say(name))}
            aria-disabled={(!props.enabled).then_some("true")}
            aria-pressed={props.pressed.map(|on| on.to_string())}
            aria-expanded={props.expanded.map(|on| on.to_string())}
            aria-current={props.current.map(|on| on.to_string())}
            data-answer={props.answer.clone()}
            data-control={props.control.clone()}
            data-opens={props.opens}
            data-next={props.is_next.then_some("")}
            onclick={props.enabled.then(|| props.onclick.reform(|_| ()))}
        >
            if let Some(symbol) = props.icon { <Icon {symbol} /> }
            {&props.label}
        </button>
    }
}
