//! The buttons around a game.

use yew::Html;

use super::{field::field, widgets::*};
use crate::{
    engine::{Board, BoardSpec},
    model::{
        app::{Action, App, Panel, Start},
        choices::{Choice, Reveal},
        settings::Name,
        words::analysis::Hint,
    },
};

fn undo(app: &App, send: &Sender) -> Html {
    send.button("Undo", Action::Undo).enabled(app.play.can_undo()).html()
}

fn count(app: &App, send: &Sender) -> Html {
    let step = |symbol, name, larger| {
        let action = Action::Begin(Start::Resize { larger });
        send.button(symbol, action).named(name).enabled(app.resized(larger).is_some()).html()
    };
    let (size, range) = (
        app.play.board().size().to_string(),
        Some((Board::MIN_PLACES, app.settings.rules.most_places())),
    );
    let typed =
        field("Number of places", size, range, |text| Action::Begin(Start::TypedSize(text)), send);
    div(
        "joined count",
        vec![step("−", "Fewer places", false), typed, step("+", "More places", true)],
    )
}

pub fn for_game(app: &App, send: &Sender) -> Html {
    let (play, start) = (&app.play, |text, start| send.button(text, Action::Begin(start)));
    let buttons = vec![
        when(app.has_all_controls(), start("New game", Start::NewGame).class("primary").html()),
        undo(app, send),
        when(
            app.has_all_controls(),
            send.button("Redo", Action::Redo).enabled(play.can_redo()).html(),
        ),
        start("Restart", Start::Restart).enabled(!play.record().moves().is_empty()).html(),
    ];
    div("controls", vec![div("buttons", buttons)])
}

/// The board, the opponent and the help.
pub fn choices(app: &App, hint: Option<&Hint>, send: &Sender) -> Html {
    let (play, start) = (&app.play, |text, start| send.button(text, Action::Begin(start)));
    let is_ring = play.record().start().is_ring();
    div(
        "controls",
        vec![
            div(
                "buttons",
                vec![
                    count(app, send),
                    div(
                        "joined",
                        vec![
                            start("Full circle", Start::NewRing).pressed(is_ring).html(),
                            start("Fresh deal", Start::NewDeal)
                                .pressed(matches!(play.record().source, BoardSpec::Deal(_)))
                                .html(),
                        ],
                    ),
                ],
            ),
            if app.settings.is_locked() {
                text("p", "note", &format!("Opponent: {}", play.opponent().label()))
            } else {
                help(app, hint, send)
            },
        ],
    )
}

fn help(app: &App, hint: Option<&Hint>, send: &Sender) -> Html {
    let is_shown = app.settings.analysis != Reveal::Off;
    let toggled = if is_shown { Reveal::Off } else { app.last_layer };
    let has_more = app.play.awaits_person() && hint.is_none_or(|hint| !hint.is_last);
    div(
        "buttons",
        vec![
            send.menu("Opponent", Name::Opponent, &app.settings),
            div(
                "buttons",
                vec![
                    send.button("Hint", Action::Hint).enabled(has_more).html(),
                    send.setter("Analysis", Name::Analysis, toggled.name())
                        .pressed(is_shown)
                        .html(),
                ],
            ),
        ],
    )
}

pub fn for_set_up(app: &App, send: &Sender) -> Html {
    let typed = field(
        "Board",
        app.play.record().notation(),
        None,
        |text| Action::Begin(Start::TypedBoard(text)),
        send,
    );
    div(
        "controls",
        vec![
            tag("label", "menu", vec![text("span", "", "Board"), typed]),
            div(
                "buttons",
                vec![
                    count(app, send),
                    undo(app, send),
                    send.button("Share this board", Action::Open(Some(Panel::Share))).html(),
                ],
            ),
            div(
                "buttons",
                vec![send.button("Play from here", Action::BackToGame).class("primary").html()],
            ),
        ],
    )
}
