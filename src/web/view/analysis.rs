//! The analysis beside the board: who is winning, the sum in columns, and a move's preview.

use yew::Html;

use super::{board::ROW_CLASSES, widgets::*};
use crate::{
    engine::{Analysis, Game},
    model::{
        app::{Action, App},
        choices::{Choice, Reveal},
        insight::{columns, digits, marked_rows, sum_lines},
        play::Play,
        record::Record,
        settings::Name,
        words::{WORKING, analysis as words, board::places},
    },
};

pub fn view(app: &App, record: &Record, analysis: Option<&Analysis>, send: &Sender) -> Html {
    let (reveal, rules) = (app.reveal(), record.rules);
    let layer = |text, layer: Option<Reveal>| {
        send.setter(text, Name::Analysis, layer.unwrap_or(reveal).name())
            .enabled(layer.is_some())
            .html()
    };
    let sides = record.sides(app.play.opponent());
    let verdict = analysis.map_or(WORKING.into(), |analysis| {
        words::verdict(analysis.outcome, sides, record.is_over())
    });
    card(
        "card analysis",
        "Who is winning?",
        vec![
            live("", vec![text("p", "verdict", &verdict)]),
            analysis.map(|analysis| sum_table(analysis, rules.game, reveal)).unwrap_or_default(),
            analysis
                .map(|analysis| paragraph(&words::notes(&record.board(), analysis, rules, reveal)))
                .unwrap_or_default(),
            when(
                app.has_all_controls(),
                div(
                    "buttons small",
                    vec![
                        layer("Show less", reveal.less(rules.ending)),
                        layer("Show more", reveal.more(rules.ending)),
                        when(
                            !app.is_setting_up(),
                            send.button("Set up a board", Action::SetUp).html(),
                        ),
                    ],
                ),
            ),
        ],
    )
}

pub fn sum_table(analysis: &Analysis, game: Game, reveal: Reveal) -> Html {
    let rows = marked_rows(analysis, game);
    let Some(grundy) = analysis.grundy.filter(|_| !rows.is_empty() && reveal.shows(Reveal::Values))
    else {
        return Html::default();
    };
    let columns = if reveal.shows(Reveal::Sum) { columns(&rows) } else { Vec::new() };
    let line =
        |cell: &'static str, mut cells: Vec<Html>, bits: &[u32]| {
            cells.extend(bits.iter().map(|bit| {
                text(cell, if *bit == 0 { "bit zero" } else { "bit" }, &bit.to_string())
            }));
            tag("tr", "", cells)
        };
    let titles = if rows[0].letter.is_some() {
        ["Row", "Skittles", "Worth"]
    } else {
        ["Paired off", "How many", "Worth"]
    };
    let mut lines = vec![line("th", titles.map(|title| text("th", "", title)).into(), &columns)];
    for (index, row) in sum_lines(&rows).iter().enumerate() {
        let name = match row.letter {
            Some(letter) => text("b", ROW_CLASSES[index % ROW_CLASSES.len()], &letter.to_string()),
            None => text("span", "note", if row.is_odd { "one left" } else { "none left" }),
        };
        let cells = vec![
            tag("td", "", vec![name]),
            text("td", "", &row.count),
            text("td", "", &row.value.to_string()),
        ];
        lines.push(line("td", cells, &digits(row.adds, &columns)));
    }
    let total =
        vec![text("th", "", "Nim-sum"), text("td", "", ""), text("td", "", &grundy.to_string())];
    let total = tag("tfoot", "", vec![line("td", total, &digits(grundy, &columns))]);
    tag("table", "sum", vec![tag("tbody", "", lines), when(reveal.shows(Reveal::Sum), total)])
}

/// It is always there, at one height, so that pointing moves nothing else.
pub fn preview(play: &Play, reveal: Reveal) -> Html {
    let record = play.record();
    let (title, words) = match play.aim.lit() {
        Some(mv) => {
            let other = record.sides(play.opponent())[1];
            (
                format!("If you take {}", places(mv)),
                words::preview(&play.board(), mv, record.rules, reveal, other),
            )
        }
        None => (
            "Look before you play".into(),
            "Point at a move, or tap it once, to see what it would leave.".into(),
        ),
    };
    card("card preview", &title, vec![live("", vec![paragraph(&words)])])
}
