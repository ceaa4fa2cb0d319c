//! The frame around every view: header, messages and the choice of what to show.

use std::{cell::RefCell, rc::Rc};

use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::prelude::*;

use super::{about, board, focus, play, settings, widgets::*};
use crate::model::{
    app::{Action, App, Panel},
    choices::Choice,
};

#[derive(Clone, Properties)]
pub struct RootProps {
    pub app: Rc<RefCell<App>>,
    pub send: Sender,
    pub is_page: bool,
    pub on_drawn: Function,
}

impl PartialEq for RootProps {
    /// The app changes in place, and props are handed over only when it has.
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn Root(props: &RootProps) -> Html {
    let node = use_node_ref();
    // Kept until an effect has run, because losing focus can itself cause another render first.
    let focus_holder = use_mut_ref(|| None);
    if let Some(app) = node.cast::<Element>().filter(|app| focus::focused(app).is_some()) {
        focus_holder.replace(Some(app));
    }
    let on_drawn = props.on_drawn.clone();
    use_effect(move || {
        focus_holder.take().inspect(focus::restore);
        on_drawn.call0(&JsValue::NULL).ok();
    });

    let (app, send) = (&*props.app.borrow(), &props.send);
    let content = match app.panel {
        Some(Panel::About) => about::view(send),
        Some(Panel::Settings) => settings::view(app, send),
        None => play::view(app, send),
    };
    html! {
        <div
            ref={node}
            class={if props.is_page { "app page" } else { "app" }}
            data-theme={app.settings.theme.name()}
            data-pace={app.settings.pace.name()}
            lang="en"
        >
            {board::definitions()}
            {header(app, send, props.is_page)}
            {tag(if props.is_page { "main" } else { "div" }, "main", vec![problems(app, send), content])}
        </div>
    }
}

fn header(app: &App, send: &Sender, is_page: bool) -> Html {
    let opener = |text, panel| {
        let is_open = app.panel == Some(panel);
        send.button(text, Action::Open(Some(panel).filter(|_| !is_open))).expanded(is_open).html()
    };
    let title =
        text(if is_page { "h1" } else { "p" }, "title", app.play.record().rules.game.label());
    let tools =
        div("tools", vec![opener("About", Panel::About), opener("Settings", Panel::Settings)]);
    tag(if is_page { "header" } else { "div" }, "header", vec![title, tools])
}

fn problems(app: &App, send: &Sender) -> Html {
    if app.problems.is_empty() {
        return Html::default();
    }
    let messages: Vec<Html> =
        app.problems.iter().map(|problem| paragraph(&problem.message)).collect();
    html! {
        <div class="problems">
            <div role="alert">{messages}</div>
            {send.button("Dismiss", Action::DismissProblems).html()}
        </div>
    }
}
