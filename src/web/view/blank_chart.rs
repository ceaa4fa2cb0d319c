//! Rows 0 to 12, for a class to fill in and then check.

use yew::Html;

use super::{figures::dots, widgets::*};
use crate::model::{
    app::{Action, App},
    choices::Chart,
    table::{BLANK_ROWS, TableAction},
};

pub fn view(app: &App, send: &Sender) -> Html {
    let (table, chart, rules) = (&app.table, app.settings.chart, app.play.record().rules);
    let button = |text: &str, action| send.button(text, Action::Table(action));
    let (mut lines, mut right, mut wrong) = (Vec::new(), 0, 0);
    for row in 0..BLANK_ROWS {
        let guess = table.guess(row, chart, rules);
        let (class, mark) = match guess.as_ref().filter(|_| table.is_checked) {
            Some((_, true)) => ("right", "✓ right"),
            Some((_, false)) => ("wrong", "✗ wrong"),
            None => ("", ""),
        };
        right += usize::from(class == "right");
        wrong += usize::from(class == "wrong");
        let written = guess.map_or("?".into(), |(written, _)| written);
        lines.push(tag(
            "li",
            "",
            vec![
                text("b", "", &row.to_string()),
                dots(&[row], 0, false),
                button(&written, TableAction::Guess(row))
                    .named(&format!("Row of {row}: {written}"))
                    .html(),
                text("span", class, mark),
            ],
        ));
    }
    let task =
        if chart == Chart::Blank { "Is each row P or N?" } else { "What is each row worth?" };
    let score =
        format!("{right} right, {wrong} wrong, {} still blank.", BLANK_ROWS - right - wrong);
    tag(
        "section",
        "card blank",
        vec![
            text("h2", "heading", task),
            paragraph("Start with the shortest rows. Press a box to change what it says."),
            tag("ol", "blank-rows", lines),
            div(
                "buttons",
                vec![
                    button("Check", TableAction::Check).class("primary").html(),
                    button("Clear", TableAction::Clear).html(),
                    live("score", vec![when(table.is_checked, paragraph(&score))]),
                ],
            ),
        ],
    )
}
