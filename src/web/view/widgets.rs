//! Small controls that every view shares.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::model::{
    app::Action,
    settings::{Name, Settings},
};

/// The way from a view back to the model.
#[derive(Clone, PartialEq)]
pub struct Sender(pub Callback<Action>);

/// A button, described step by step and drawn by [`Button::html`].
pub struct Button {
    text: AttrValue,
    onclick: Option<Callback<MouseEvent>>,
    class: &'static str,
    name: Option<AttrValue>,
    state: Option<(&'static str, bool)>,
}

impl Sender {
    pub fn emit(&self, action: Action) {
        self.0.emit(action);
    }

    pub fn button(&self, text: &str, action: Action) -> Button {
        let send = self.clone();
        Button::new(text, Callback::from(move |_| send.emit(action.clone())))
    }

    /// A labelled menu for a setting that takes one of a few values.
    pub fn menu(&self, label: &'static str, name: Name, settings: &Settings) -> Html {
        let Some(slot) = settings.slot(name) else { return Html::default() };
        let send = self.clone();
        let onchange = move |event: Event| send.emit(Action::Set(name, value_of(&event)));
        html! {
            <label class="menu">
                <span>{label}</span>
                <select {onchange}>
                    for (index, &(value, text)) in slot.names().iter().enumerate() {
                        // Made anew when chosen, because an option that a person has picked ignores `selected`.
                        <option key={index * 2 + usize::from(index == slot.chosen())} {value} selected={index == slot.chosen()}>{text}</option>
                    }
                </select>
            </label>
        }
    }
}

/// What the input or menu behind an event holds. Both have the same `value` property.
pub fn value_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

impl Button {
    pub fn new(text: &str, onclick: Callback<MouseEvent>) -> Self {
        Self {
            text: text.to_owned().into(),
            onclick: Some(onclick),
            class: "",
            name: None,
            state: None,
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// For a button whose text is a symbol.
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned().into()), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { onclick: self.onclick.filter(|_| enabled), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { state: Some(("pressed", pressed)), ..self }
    }

    pub fn expanded(self, expanded: bool) -> Self {
        Self { state: Some(("expanded", expanded)), ..self }
    }

    /// It is disabled through ARIA alone, so that it keeps the keyboard's focus.
    pub fn html(self) -> Html {
        let state = |wanted| {
            self.state
                .filter(|(kind, _)| *kind == wanted)
                .map(|(_, on)| if on { "true" } else { "false" })
        };
        html! {
            <button
                type="button"
                class={self.class}
                aria-label={self.name}
                aria-disabled={self.onclick.is_none().then_some("true")}
                aria-pressed={state("pressed")}
                aria-expanded={state("expanded")}
                onclick={self.onclick}
            >{self.text}</button>
        }
    }
}

/// An element with a class and children. One copy of this code weighs far less than `html!` at
/// every call.
pub fn tag(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{name} {class}>{children}</@> }
}

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    tag("div", class, children)
}

pub fn text(name: &'static str, class: &'static str, text: &str) -> Html {
    tag(name, class, vec![text.to_owned().into()])
}

pub fn paragraph(words: &str) -> Html {
    text("p", "", words)
}

pub fn card(title: &str, mut children: Vec<Html>) -> Html {
    children.insert(0, text("h2", "card-title", title));
    tag("section", "card", children)
}

/// A page that covers the board.
pub fn panel(title: &'static str, send: &Sender, children: Vec<Html>) -> Html {
    html! {
        <section class="panel card" key={title}>
            <div class="panel-head">
                <h2 tabindex="-1" data-landing="">{title}</h2>
                {send.button("Close", Action::Open(None)).html()}
            </div>
            {children}
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub name: &'static str,
    pub value: AttrValue,
    pub send: Sender,
    pub action: Typed,
    #[prop_or_default]
    pub range: Option<(usize, usize)>,
}

/// Makes the action for what was typed.
#[derive(Clone, Copy)]
pub struct Typed(pub fn(String) -> Action);

impl PartialEq for Typed {
    /// A field keeps its meaning for as long as it keeps its name.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A box to type in. As a component it is redrawn only when its value changes, so a move by the
/// computer never wipes what is half typed.
#[component]
pub fn Field(props: &FieldProps) -> Html {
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
