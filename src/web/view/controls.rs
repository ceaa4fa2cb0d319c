//! The buttons around a game.

use yew::prelude::*;

use super::widgets::*;
use crate::{
    engine::Board,
    model::{
        app::{Action, App},
        settings::Name,
    },
};

pub fn game_buttons(app: &App, send: &Sender) -> Html {
    let play = &app.play;
    div(
        "buttons",
        vec![
            send.button("New game", Action::NewGame).class("primary").html(),
            send.button("Undo", Action::Undo).enabled(play.can_undo()).html(),
            send.button("Redo", Action::Redo).enabled(play.can_redo()).html(),
            send.button("Restart", Action::Restart)
                .enabled(!play.record().moves().is_empty())
                .html(),
        ],
    )
}

/// The size and kind of board, and who plays against you.
pub fn table_choices(app: &App, send: &Sender) -> Html {
    let is_ring = app.play.record().start().is_ring();
    let step = |symbol, name, larger| {
        send.button(symbol, Action::Resize { larger })
            .named(name)
            .enabled(app.resized(larger).is_some())
            .html()
    };
    let size = html! {
        <Field
            name="Number of places"
            value={app.play.board().size().to_string()}
            range={(Board::MIN_PLACES, Board::MAX_PLACES)}
            send={send.clone()}
            action={Typed(Action::TypeSize)}
        />
    };
    div(
        "buttons",
        vec![
            div(
                "joined count",
                vec![step("−", "Fewer places", false), size, step("+", "More places", true)],
            ),
            div(
                "joined",
                vec![
                    send.button("Full circle", Action::NewRing).pressed(is_ring).html(),
                    send.button("Fresh deal", Action::NewDeal).pressed(!is_ring).html(),
                ],
            ),
            send.menu("Opponent", Name::Opponent, &app.settings),
        ],
    )
}
