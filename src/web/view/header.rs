//! The title, the views and the tools. On a narrow screen they fold behind Menu.

use yew::prelude::*;

use super::widgets::*;
use crate::model::{
    app::{Action, App, Panel},
    choices::{Choice, Theme},
    settings::Name,
    words::status::title,
};

pub fn view(app: &App, send: &Sender) -> Html {
    if !app.has_all_controls() {
        return when(
            app.is_page,
            tag("header", "unseen", vec![text("h1", "", &title(app.rules_on_screen()))]),
        );
    }
    let mut views = Vec::new();
    for view in app.views() {
        let is_current = view == app.view() && app.panel.is_none();
        views.push(send.setter(view.label(), Name::View, view.name()).current(is_current).html());
    }
    let mut tools = vec![when(app.settings.theme == Theme::Projector, full_screen(app))];
    for (label, panel) in
        [("Share", Panel::Share), ("Settings", Panel::Settings), ("About", Panel::About)]
    {
        let is_open = app.panel == Some(panel);
        tools.push(
            send.button(label, Action::Open(Some(panel).filter(|_| !is_open)))
                .expanded(is_open)
                .html(),
        );
    }
    let (frame, heading, nav) =
        if app.is_page { ("header", "h1", "nav") } else { ("div", "p", "div") };
    tag(
        frame,
        if app.shows_menu { "header open" } else { "header" },
        vec![
            text(heading, "title", &title(app.rules_on_screen())),
            send.button("Menu", Action::ToggleMenu)
                .class("menu-button")
                .expanded(app.shows_menu)
                .html(),
            tag(nav, "views", views),
            div("tools", tools),
        ],
    )
}

/// Only where the browser allows it: not on an iPhone, nor in most frames.
pub fn full_screen(app: &App) -> Html {
    let document = web_sys::window().and_then(|window| window.document());
    let Some(document) = document.filter(|document| app.is_page && document.fullscreen_enabled())
    else {
        return Html::default();
    };
    let toggle = move |_| match (document.fullscreen_element(), document.document_element()) {
        (None, Some(page)) => drop(page.request_fullscreen()),
        _ => document.exit_fullscreen(),
    };
    Button::new("Full screen", Callback::from(toggle)).html()
}
