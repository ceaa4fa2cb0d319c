use super::{
    icon::{Icon, Symbol},
    prelude::*,
};

/// It is disabled through ARIA alone, so that it keeps the keyboard's focus.
#[autoprops]
#[component]
pub fn Button(
    label: &Message,
    onclick: &Callback<()>,
    /// For screen readers, where the label is a symbol or says too little.
    #[prop_or_default]
    name: &Option<Message>,
    #[prop_or_default] icon: &Option<Symbol>,
    #[prop_or_default] class: &Classes,
    #[prop_or(true)] enabled: bool,
    #[prop_or_default] pressed: Option<bool>,
    #[prop_or_default] expanded: Option<bool>,
    #[prop_or_default] current: Option<bool>,
    /// Its `data-answer`.
    #[prop_or_default]
    answer: &Option<AttrValue>,
    /// Its `data-control`.
    #[prop_or_default]
    control: &Option<AttrValue>,
    /// The focus comes back to it from the dialog or the sub-page of this name, or of any of these.
    #[prop_or_default]
    opens: Option<&'static str>,
    /// It goes on to the next step or question.
    #[prop_or_default]
    is_next: bool,
) -> Html {
    let language = use_language();
    html! {
        <button
            type="button"
            class={class.clone()}
            aria-label={name.as_ref().map(|name| language.say(name))}
            aria-disabled={(!enabled).then_some("true")}
            aria-pressed={pressed.map(|on| on.to_string())}
            aria-expanded={expanded.map(|on| on.to_string())}
            aria-current={current.map(|on| on.to_string())}
            data-answer={answer.clone()}
            data-control={control.clone()}
            data-opens={opens}
            data-next={is_next.then_some("")}
            onclick={enabled.then(|| onclick.reform(|_| ()))}
        >
            if let Some(symbol) = *icon { <Icon {symbol} /> }
            {label}
        </button>
    }
}
