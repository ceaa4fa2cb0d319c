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
    is_landing: bool,
}

impl Sender {
    pub fn emit(&self, action: Action) {
        self.0.emit(action);
    }

    pub fn button(&self, text: &str, action: Action) -> Button {
        let send = self.clone();
        Button::new(text, Callback::from(move |_| send.emit(action.clone())))
    }

    /// A button that gives a setting this value.
    pub fn setter(&self, text: &str, name: Name, value: &str) -> Button {
        self.button(text, Action::Set(name, value.into()))
    }

    pub fn checkbox(&self, label: &'static str, checked: bool, action: Action) -> Html {
        let send = self.clone();
        html! {
            <label class="check">
                <input type="checkbox" {checked} onchange={move |_| send.emit(action.clone())} />
                {label}
            </label>
        }
    }

    /// A labelled menu for a setting that takes one of a few values.
    pub fn menu(&self, label: &'static str, name: Name, settings: &Settings) -> Html {
        self.menu_for(Action::Set, label, name, settings)
    }

    pub fn menu_for(
        &self,
        action: fn(Name, String) -> Action,
        label: &'static str,
        name: Name,
        settings: &Settings,
    ) -> Html {
        let Some(slot) = settings.slot(name) else { return Html::default() };
        let send = self.clone();
        let onchange = move |event: Event| send.emit(action(name, value_of(&event)));
        // Locking is done by a link. From a menu it would lock out whoever chose it.
        let choices = slot.names().iter().enumerate().filter(|(_, (value, _))| *value != "locked");
        html! {
            <label class="menu">
                <span>{label}</span>
                <select {onchange}>
                    for (index, &(value, text)) in choices {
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
            is_landing: false,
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

    pub fn current(self, current: bool) -> Self {
        Self { state: Some(("current", current)), ..self }
    }

    /// The keyboard lands on it when it loses its place.
    pub fn landing(self) -> Self {
        Self { is_landing: true, ..self }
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
                aria-current={state("current")}
                data-landing={self.is_landing.then_some("")}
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

/// Screen readers announce whatever changes in it.
pub fn live(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div role="status" {class}>{children}</div> }
}

/// Drawn afresh when `key` changes, so that no control keeps the focus under a new meaning.
pub fn keyed(key: String, class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {key} {class}>{children}</div> }
}

pub fn when(condition: bool, html: Html) -> Html {
    if condition { html } else { Html::default() }
}

/// A heading that the keyboard lands on when it loses its place.
pub fn heading(words: &str) -> Html {
    html! { <h2 class="heading" tabindex="-1">{words.to_owned()}</h2> }
}

pub fn card(class: &'static str, title: &str, mut children: Vec<Html>) -> Html {
    children.insert(0, text("h2", "card-title", title));
    tag("section", class, children)
}

/// A page that covers the board.
pub fn panel(title: &str, send: &Sender, mut children: Vec<Html>) -> Html {
    children.insert(
        0,
        div("panel-head", vec![heading(title), send.button("Close", Action::Open(None)).html()]),
    );
    keyed(title.into(), "panel card", children)
}
