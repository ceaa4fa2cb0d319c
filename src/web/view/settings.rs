//! The choices that most people never need.

use yew::Html;

use super::widgets::*;
use crate::model::{app::App, settings::Name};

pub fn view(app: &App, send: &Sender) -> Html {
    let menus = [("Computer’s pace", Name::Pace), ("Theme", Name::Theme)];
    panel(
        "Settings",
        send,
        vec![div("form", menus.map(|(label, name)| send.menu(label, name, &app.settings)).into())],
    )
}
