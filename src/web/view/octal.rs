//! The Grundy values of any octal or subtraction game.

use yew::Html;

use super::{copy::copyable, field::field, figures::plot, widgets::*};
use crate::{
    engine::{Nimber, Outcome},
    model::{
        app::{Action, App},
        settings::Name,
        table::other_game,
        words::{WORKING, table as words},
    },
};

/// More values than this go in a box to copy from, and not on the page one by one.
const MOST_DRAWN: usize = 60;

pub fn view(app: &App, send: &Sender) -> Html {
    let (code, count) = other_game(&app.settings);
    let typed = |name, value, action| {
        tag("label", "menu", vec![text("span", "", name), field(name, value, None, action, send)])
    };
    let mut game = vec![
        paragraph("Type an octal code such as 0.137 or .6, or a subtraction set such as {1,3,4}."),
        div(
            "form",
            vec![
                typed("Code", code.to_string(), |text| Action::Set(Name::Code, text)),
                typed("How many values", count.to_string(), |text| Action::Set(Name::Count, text)),
            ],
        ),
        tag(
            "ul",
            "octal-rules",
            words::octal_rules(&code).iter().map(|rule| text("li", "", rule)).collect(),
        ),
    ];
    let sequence = app.table.sequence(&app.settings);
    let (verdict, mut details) = match sequence.filter(|sequence| sequence.values().len() == count)
    {
        Some(sequence) => {
            let values = sequence.values();
            let zeros: Vec<String> =
                (0..count).filter(|&n| values[n] == Nimber::ZERO).map(|n| n.to_string()).collect();
            let all: Vec<String> = values.iter().map(Nimber::to_string).collect();
            let cell = |n: usize| {
                tag(
                    "li",
                    Outcome::of(values[n]).letter(),
                    vec![text("small", "", &n.to_string()), text("b", "", &all[n])],
                )
            };
            game.push(tag(
                "ol",
                "grid first-values",
                (0..count.min(MOST_DRAWN)).map(cell).collect(),
            ));
            (
                words::octal_period(sequence),
                vec![
                    plot(values, 0, sequence.period().map(|period| (period.start, period.length))),
                    text(
                        "h3",
                        "card-title",
                        &format!("P-positions: {} of these {count} rows", zeros.len()),
                    ),
                    copyable("P-positions", zeros.join(" ")),
                    text("h3", "card-title", "Every value, from a row of 0"),
                    copyable("Values", all.join(" ")),
                ],
            )
        }
        None => {
            let done = sequence.map_or(0, |sequence| sequence.values().len());
            (WORKING.into(), vec![text("p", "note", &format!("{done} of {count} values"))])
        }
    };
    details.insert(0, live("", vec![text("p", "verdict", &verdict)]));
    div(
        "values octal",
        vec![card("card", "Any octal game", game), card("card", "Its values", details)],
    )
}
