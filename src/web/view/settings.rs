//! The choices that most people never need.

use yew::Html;

use super::{header::full_screen, widgets::*};
use crate::model::{
    app::{Action, App},
    settings::Name,
};

pub fn view(app: &App, send: &Sender) -> Html {
    let is_open = !app.settings.is_locked();
    let menu = |label, name| send.menu(label, name, &app.settings);
    let kept = if app.is_storage_unreadable {
        "What this browser has kept is damaged, or from a newer version. It is left alone, and nothing new is saved."
    } else {
        "Your preferences and finished lessons are kept in this browser, where it allows that."
    };
    panel(
        "Settings",
        send,
        vec![
            div(
                "form",
                vec![
                    menu("Game", Name::Game),
                    menu("Ending", Name::Ending),
                    menu("Theme", Name::Theme),
                    menu("Rows", Name::Layout),
                    menu("Computer’s pace", Name::Pace),
                    when(is_open, menu("Analysis", Name::Analysis)),
                ],
            ),
            div(
                "buttons",
                vec![
                    when(is_open, send.button("Set up a board", Action::SetUp).html()),
                    full_screen(app),
                ],
            ),
            when(
                app.is_page,
                div(
                    "kept",
                    vec![
                        text("p", "note", kept),
                        send.button("Forget preferences and progress", Action::Forget).html(),
                    ],
                ),
            ),
        ],
    )
}
