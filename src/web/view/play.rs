//! The game: the board, with the rules, result, controls, analysis and moves beside it.

use yew::Html;

use super::{
    analysis,
    board::{self, Scene},
    controls,
    draft::Pass,
    result,
    widgets::*,
};
use crate::engine::Analysis;
use crate::model::{
    aim::every_place,
    app::{Action, App, Mode, Start},
    choices::{Controls, Layout, Reveal},
    play::Play,
    record::{Player, Record},
    thinking::analysis_now,
    words::{
        WORKING,
        analysis::{Hint, caption, hint},
        board::places,
        status,
        why::why,
    },
};

pub fn view(app: &App, pass: Pass, send: &Sender) -> Html {
    let (play, reveal, is_open) = (&app.play, app.reveal(), !app.settings.is_locked());
    let record = app.shown_record();
    let (mut scene, mut middle) = match app.mode {
        Mode::SettingUp => setting_up(play, send),
        Mode::Revisiting(_) => revisiting(app, &record),
        _ => playing(app, send),
    };
    middle.extend(app.progress.map(board::progress));
    let analysis = reveal
        .shows(Reveal::Outcome)
        .then(|| analysis_now(&record.board(), record.rules))
        .flatten();
    if let Some(analysis) = &analysis {
        scene.mark(analysis, record.rules, reveal);
    }
    let name = app.settings.label.as_deref().unwrap_or("Board");
    if app.settings.controls == Controls::None {
        let figure = board::figure(scene, name, send);
        let words = analysis.as_ref().map_or(WORKING.into(), |analysis| caption(analysis, reveal));
        let caption = when(reveal.shows(Reveal::Outcome), text("p", "rules", &words));
        return keyed("figure".into(), "figure", vec![div("hero", vec![figure]), caption]);
    }
    let hint = hint(play).filter(|_| is_open);
    if let Some(hint) = &hint {
        scene.hinted_row = hint.row;
        scene.star(hint.mv.as_slice(), record.rules);
    }
    let board = board::view(scene, name, play.aim, middle, pass, send);
    let side = pass.later(&|| side(app, &record, analysis.as_ref(), hint.as_ref(), send));
    // Classes and not `:has()`, which would search the whole board on every move.
    let class = match (reveal.shows(Reveal::Outcome), app.has_all_controls()) {
        (true, _) => "stage roomy analysed",
        (_, true) => "stage roomy",
        _ => "stage",
    };
    keyed("play".into(), class, vec![div("hero", vec![board]), side])
}

fn side(
    app: &App,
    record: &Record,
    analysis: Option<&Analysis>,
    hint: Option<&Hint>,
    send: &Sender,
) -> Html {
    let (play, reveal, is_open) = (&app.play, app.reveal(), !app.settings.is_locked());
    let why = (app.shows_why && is_open).then(|| why(play, reveal)).flatten();
    let lead = match play.winner() {
        _ if app.is_setting_up() => text(
            "p",
            "rules set-up",
            "Click or tap a place to stand or remove its skittle, or type a board such as rows-6-4-9.",
        ),
        Some(_) => text("p", "rules reason", &ending(app)),
        None => text("p", "rules how-to", &status::how_to_play(record.rules)),
    };
    let has_choices = app.has_all_controls() && !app.is_setting_up();
    // The result comes after the main buttons, so that they stay put when a game ends.
    let side = vec![
        lead,
        if app.is_setting_up() {
            controls::for_set_up(app, send)
        } else {
            controls::for_game(app, send)
        },
        if has_choices && play.winner().is_some() {
            result::view(app, send)
        } else {
            Html::default()
        },
        when(has_choices, controls::choices(app, hint, send)),
        live(
            "notices",
            vec![
                hint.map(|hint| {
                    card(
                        "card hint",
                        "Hint",
                        vec![
                            paragraph(&hint.text),
                            when(!hint.is_last, send.button("Tell me more", Action::Hint).html()),
                        ],
                    )
                })
                .unwrap_or_default(),
                why.map(|why| card("card why", "Why?", vec![paragraph(&why)])).unwrap_or_default(),
            ],
        ),
        when(
            reveal.shows(Reveal::Outcome) && !app.is_setting_up() && play.winner().is_none(),
            analysis::preview(play, reveal),
        ),
        when(reveal.shows(Reveal::Outcome), analysis::view(app, record, analysis, send)),
        when(app.has_all_controls(), move_list(play)),
    ];
    div("side", side)
}

fn ending(app: &App) -> String {
    match app.mode {
        Mode::Revisiting(_) => "The board shows an earlier point in the game.".into(),
        _ => status::reason(&app.play),
    }
}

/// A scene, and what stands in the middle of it.
type Shown = (Scene, Vec<Html>);

fn playing(app: &App, send: &Sender) -> Shown {
    let play = &app.play;
    let offer = match play.last_move() {
        _ if play.aim.skittle.is_some() || app.progress.is_some() || !app.has_all_controls() => {
            Html::default()
        }
        None if play.turn() == Some(Player::You) => {
            send.button("Let the computer start", Action::Begin(Start::SwapSides)).html()
        }
        Some((_, Player::Computer)) if !app.settings.is_locked() => {
            send.button("Why?", Action::ToggleWhy).expanded(app.shows_why).html()
        }
        _ => Html::default(),
    };
    let scene = Scene {
        pulses: app.is_newcomer && play.hints() == 0 && !app.reveal().shows(Reveal::Outcome),
        ..Scene::of(play, app.settings.layout)
    };
    (scene, vec![game_status(play), board::stepper(&play.aim, false, send).unwrap_or(offer)])
}

pub fn game_status(play: &Play) -> Html {
    let reason = play.winner().map(|_| status::reason(play));
    board::status(
        &status::headline(play),
        &status::detail(play).unwrap_or_default(),
        &reason.unwrap_or_default(),
    )
}

fn setting_up(play: &Play, send: &Sender) -> Shown {
    let scene = Scene {
        targets: every_place(&play.board()),
        is_editing: true,
        ..Scene::still(play.board(), Layout::Circle)
    };
    let middle = vec![
        board::status("Set up", "", ""),
        board::stepper(&play.aim, true, send).unwrap_or_default(),
    ];
    (scene, middle)
}

fn revisiting(app: &App, record: &Record) -> Shown {
    let moves = record.moves().len();
    let last_move = record.last_move(app.play.opponent());
    let status = match last_move {
        Some((mv, player)) => board::status(
            &format!("Move {moves}"),
            &format!("{} took {}", player.label(), places(mv)),
            "",
        ),
        None => board::status("The start", "", ""),
    };
    let scene = Scene { last_move, ..Scene::of_record(record, app.settings.layout) };
    (scene, vec![status])
}

fn move_list(play: &Play) -> Html {
    let record = play.record();
    let mut items = Vec::new();
    for (index, mv) in record.moves().iter().enumerate() {
        let player = record.mover(index, play.opponent());
        items.push(text("li", player.name(), &format!("{} {mv}", player.label())));
    }
    when(!items.is_empty(), card("card move-list", "Moves", vec![tag("ol", "moves", items)]))
}
