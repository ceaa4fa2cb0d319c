//! The frame around every view: header, messages and the choice of what to show.

use std::{cell::RefCell, rc::Rc};

use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::prelude::*;

use super::{
    about, board, course, draft::Pass, fit::Fitting, focus, header, lesson_list, play, scroll,
    settings, share, table, widgets::*, worksheet,
};
use crate::model::{
    app::{Action, App, Panel},
    choices::{Choice, Theme, View},
};

/// What the host allows, which the model has no need to know.
#[derive(Clone)]
pub struct Surroundings {
    /// The page's own address, if other people could open it.
    pub page_url: Option<String>,
    /// Given the height that the page would like, when it is inside a frame.
    pub ask_for_height: Option<Callback<i32>>,
    /// Saves the single file, given the attributes to bake into it.
    pub download: Function,
}

#[derive(Clone, Properties)]
pub struct RootProps {
    pub app: Rc<RefCell<App>>,
    pub send: Sender,
    pub surroundings: Surroundings,
    pub on_drawn: Function,
    pub pass: Pass,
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
    let had_focus = use_mut_ref(|| false);
    *had_focus.borrow_mut() |=
        node.cast::<Element>().is_some_and(|app| focus::focused(&app).is_some());
    let (app, send, around) = (&*props.app.borrow(), &props.send, &props.surroundings);
    let is_projected = app.is_page && app.settings.theme == Theme::Projector;
    let fitting = Fitting {
        shrinks_type: is_projected && app.panel != Some(Panel::Worksheet),
        frame: around.ask_for_height.clone(),
    };
    let fitted = use_mut_ref(Default::default);
    let seen = use_mut_ref(Default::default);
    let scrolled = app.is_page.then_some(seen);
    let (on_drawn, drawn, pass) = (props.on_drawn.clone(), node.clone(), props.pass);
    use_effect(move || {
        if let Some(app) = drawn.cast::<Element>().filter(|_| pass == Pass::Whole) {
            focus::restore(&app, had_focus.take());
            fitting.apply(&app, &mut fitted.borrow_mut());
            scrolled.and_then(|seen| scroll::follow(&app, &mut seen.borrow_mut()));
        }
        on_drawn.call0(&JsValue::NULL).ok();
    });

    let content = match (app.panel, app.course(), app.view()) {
        (Some(Panel::About), ..) => about::view(send),
        (Some(Panel::Settings), ..) => settings::view(app, send),
        (Some(Panel::Share), ..) => share::view(app, around, send),
        (Some(Panel::Worksheet), ..) => worksheet::view(app, send),
        (_, Some(course), _) => course::view(app, course, send),
        (_, _, View::Learn) => lesson_list::view(app, send),
        (_, _, View::Table) => table::view(app, send),
        _ => play::view(app, pass, send),
    };
    html! {
        <div
            ref={node}
            class={if app.is_page { "app page" } else { "app" }}
            data-theme={app.settings.theme.name()}
            data-controls={app.settings.controls.name()}
            data-pace={app.settings.pace.name()}
            lang="en"
        >
            {pass.later(&|| html! { <>{board::definitions()}{header::view(app, send)}</> })}
            {tag(if app.is_page { "main" } else { "div" }, "main", vec![problems(app, send), div("content", vec![content])])}
        </div>
    }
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
