//! The end of a game: how it was played, what to try next, and the review.

use yew::Html;

use super::widgets::*;
use crate::model::{
    app::{Action, App, Mode, Start},
    choices::{Choice, First, Opponent},
    record::Player,
    review::moments,
    words::{WORKING, status},
};

pub fn view(app: &App, send: &Sender) -> Html {
    let (play, is_open) = (&app.play, !app.settings.is_locked());
    let start = |text: &str, start| send.button(text, Action::Begin(start)).html();
    let opponent = play.opponent();
    let mut offers = vec![match (opponent, play.record().first) {
        (Opponent::Human, _) => start("Swap sides: same board again", Start::Restart),
        (_, First::You) => start("Swap sides: computer starts", Start::SwapSides),
        (_, First::Computer) => start("Swap sides: you start", Start::SwapSides),
    }];
    let (change, other) = match play.winner() {
        Some(Player::You) => ("a harder", opponent.harder()),
        _ => ("an easier", opponent.easier()),
    };
    let rematch = |other: Opponent| {
        start(&format!("Try {change} opponent: {}", other.name()), Start::Rematch(other))
    };
    offers.extend(other.filter(|_| is_open).map(rematch));
    let consolation = status::consolation(play).filter(|_| is_open);
    tag(
        "section",
        "card result",
        vec![
            text("h2", "unseen", "Result"),
            consolation.map(paragraph).unwrap_or_default(),
            text("p", "note", &play.tally().summary(opponent)),
            div("buttons", offers),
            if is_open && !play.record().moves().is_empty() {
                review(app, send)
            } else {
                Html::default()
            },
        ],
    )
}

fn review(app: &App, send: &Sender) -> Html {
    let Some(moments) = moments(app.play.record(), app.play.opponent()) else {
        return text("p", "note", WORKING);
    };
    let last = moments.len() - 1;
    let shown = if let Mode::Revisiting(moves) = app.mode { moves } else { last };
    let mut cells = Vec::new();
    for (index, moment) in moments.iter().enumerate() {
        let (when, number) = if index == 0 {
            ("At the start".into(), "Start".into())
        } else {
            (format!("After move {index}"), index.to_string())
        };
        let (class, initial) = match moment.leader {
            Player::You => ("yours", "You"),
            Player::Computer => ("theirs", "Comp."),
            Player::First => ("yours", "P1"),
            Player::Second => ("theirs", "P2"),
        };
        let (mark, slip) =
            if moment.is_slip { (" ✗", " That move threw away a win.") } else { ("", "") };
        let action = if index == last { Action::BackToGame } else { Action::Revisit(index) };
        let name = format!("{when}, {} could win.{slip}", moment.leader.phrase());
        cells.push(
            send.button(&format!("{number}{mark}\n{initial}"), action)
                .class(class)
                .named(&name)
                .pressed(index == shown)
                .html(),
        );
    }
    let slipper = if app.play.opponent() == Opponent::Human { "a player" } else { "you" };
    let has_slips = moments.iter().any(|moment| moment.is_slip);
    div(
        "review",
        vec![
            text("h3", "card-title", "Who was winning after each move"),
            div("strip", cells),
            when(
                has_slips,
                div(
                    "buttons",
                    vec![
                        text("p", "note", &format!("At ✗, {slipper} let a win slip.")),
                        send.button("Try that again", Action::RetrySlips).class("primary").html(),
                    ],
                ),
            ),
        ],
    )
}
