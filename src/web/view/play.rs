//! The game: the board, with the rules, result, controls and moves beside it.

use yew::prelude::*;

use super::{
    board::{BoardView, Scene, stepper},
    controls,
    widgets::*,
};
use crate::model::{
    app::{Action, App},
    choices::{Choice, First, Opponent},
    play::Play,
    record::Player,
    words::{status, why::why},
};

pub fn view(app: &App, send: &Sender) -> Html {
    let play = &app.play;
    let scene = Scene { pulses: app.is_newcomer, ..Scene::of(play) };
    let middle = vec![
        status_lines(play),
        stepper(play, send).unwrap_or_else(|| offer_in_the_middle(app, send)),
    ];
    let board = html! { <BoardView {scene} aim={play.aim} send={send.clone()} {middle} /> };
    let side = vec![
        app.shows_why
            .then(|| why(play))
            .flatten()
            .map(|why| div("why", vec![card("Why?", vec![paragraph(&why)])]))
            .unwrap_or_default(),
        if play.winner().is_some() {
            result(play, send)
        } else {
            text("p", "rules", status::RULES)
        },
        controls::game_buttons(app, send),
        controls::table_choices(app, send),
        move_list(play),
    ];
    div("stage", vec![div("hero", vec![board]), div("side", side)])
}

fn status_lines(play: &Play) -> Html {
    html! {
        <div role="status" class="status">
            {text("p", "headline", &status::headline(play))}
            {text("p", "detail", &status::detail(play).unwrap_or_default())}
            if play.winner().is_some() {
                {text("p", "unseen", &status::reason(play))}
            }
        </div>
    }
}

fn offer_in_the_middle(app: &App, send: &Sender) -> Html {
    let play = &app.play;
    match play.last_move() {
        _ if play.aim.skittle.is_some() => Html::default(),
        None if play.turn() == Some(Player::You) => {
            send.button("Let the computer start", Action::SwapSides).html()
        }
        Some((_, Player::Computer)) => {
            send.button("Why?", Action::ToggleWhy).expanded(app.shows_why).html()
        }
        _ => Html::default(),
    }
}

fn result(play: &Play, send: &Sender) -> Html {
    let opponent = play.opponent();
    let swap = match (opponent, play.record().first) {
        (Opponent::Human, _) => send.button("Swap sides: same board again", Action::Restart),
        (_, First::You) => send.button("Swap sides: computer starts", Action::SwapSides),
        (_, First::Computer) => send.button("Swap sides: you start", Action::SwapSides),
    };
    let (change, other) = match play.winner() {
        Some(Player::You) => ("a harder", opponent.harder()),
        _ => ("an easier", opponent.easier()),
    };
    let mut offers = vec![swap.html()];
    offers.extend(other.map(|other| {
        send.button(&format!("Try {change} opponent: {}", other.name()), Action::Rematch(other))
            .html()
    }));
    let words = format!("{} {}", status::reason(play), status::consolation(play).unwrap_or(""));
    tag(
        "section",
        "card result",
        vec![text("h2", "unseen", "Result"), paragraph(&words), div("buttons", offers)],
    )
}

fn move_list(play: &Play) -> Html {
    let record = play.record();
    let mut items = Vec::new();
    for (index, mv) in record.moves().iter().enumerate() {
        let player = record.mover(index, play.opponent());
        items.push(text("li", player.name(), &format!("{} {mv}", player.label())));
    }
    if items.is_empty() { Html::default() } else { card("Moves", vec![tag("ol", "moves", items)]) }
}
