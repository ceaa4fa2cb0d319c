//! A practice set on paper: questions, blank circles for pencil play, and a key on its own page.

use yew::prelude::*;

use super::{
    board::{self, Scene},
    widgets::*,
};
use crate::{
    engine::Board,
    model::{
        app::{Action, App},
        choices::{Choice, Layout},
        course::paper,
        settings::Name,
        words::status,
    },
};

const BLANK_RINGS: [usize; 6] = [7, 8, 11, 12, 15, 17];

pub fn view(app: &App, send: &Sender) -> Html {
    let set = app.practice_set();
    let (questions, rules) = (set.questions(), set.rules);
    let figure = |name: &str, board, layout| board::figure(Scene::still(board, layout), name, send);
    let sheet = |title: &str, mut children: Vec<Html>| {
        let source = format!("Level {}, set {}, seed {}", set.level.name(), set.number, set.seed);
        children.insert(
            0,
            div(
                "panel-head",
                vec![
                    text("h3", "", &format!("{}: {title}", status::title(rules))),
                    text("p", "note", &source),
                ],
            ),
        );
        tag("section", "sheet", children)
    };
    let (mut asked, mut answered) = (Vec::new(), Vec::new());
    for step in &questions {
        let picture = figure(&format!("Board {}", asked.len() + 1), step.board, Layout::Line);
        asked.push(tag("li", "", vec![paragraph(paper::question(step.task)), picture]));
        answered.push(text("li", "", &paper::answer(step, rules)));
    }
    let rings = BLANK_RINGS
        .map(|size| figure(&format!("Ring of {size}"), Board::nearest_ring(size), Layout::Circle));
    let print = |_| drop(web_sys::window().map(|window| window.print()));
    let tools = panel(
        "Worksheet",
        send,
        vec![div(
            "buttons",
            vec![
                send.menu("Level", Name::Level, &app.settings),
                send.menu("Questions", Name::Kind, &app.settings),
                send.button("Other questions", Action::NextSet).html(),
                Button::new("Print", Callback::from(print)).class("primary").html(),
            ],
        )],
    );
    keyed(
        "worksheet".into(),
        "worksheet",
        vec![
            div("", vec![tools]),
            sheet(
                "worksheet",
                vec![
                    text("p", "name", "Name:"),
                    paragraph(&paper::reminder(rules)),
                    tag("ol", "asked", asked),
                ],
            ),
            sheet(
                "play with a pencil",
                vec![
                    paragraph(
                        "Take turns to cross out skittles. Under each ring, note who started and who won.",
                    ),
                    div("rings", rings.into()),
                ],
            ),
            when(!app.settings.is_locked(), sheet("answer key", vec![tag("ol", "key", answered)])),
        ],
    )
}
