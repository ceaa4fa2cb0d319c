//! The table of values, with the working for any one of them.

use web_sys::Element;
use yew::prelude::*;

use super::{blank_chart, field::field, figures, focus::focus, octal, widgets::*};
use crate::{
    engine::{Game, Nimber, Outcome, period},
    model::{
        app::{Action, App, Start},
        choices::{Chart, Choice},
        settings::{Name, Settings},
        table::{Cell, TableAction, board_of, cell, extent, options, outcome},
        words::{sums::mex_sentence, table as words},
    },
};

pub fn view(app: &App, send: &Sender) -> Html {
    let chart = app.settings.chart;
    let tab = |&tab: &Chart| {
        send.setter(tab.label(), Name::Table, tab.name()).pressed(tab == chart).html()
    };
    let tabs = div("buttons tabs", Chart::ALL.iter().map(tab).collect());
    let body = match chart {
        Chart::Rows | Chart::Rings => values(app, send),
        Chart::Octal => octal::view(app, send),
        Chart::Blank | Chart::BlankValues => blank_chart::view(app, send),
    };
    keyed("table".into(), "table-view", vec![tabs, body])
}

fn values(app: &App, send: &Sender) -> Html {
    let (chart, game) = (app.settings.chart, app.play.record().rules.game);
    let (repeat, by_period) = (period(game), app.table.by_period);
    let (width, count) = extent(game, by_period);
    let cells: Vec<Option<Cell>> = (0..count as u64).map(|n| cell(n, chart, game)).collect();
    let plotted: Vec<Nimber> =
        (0..=200).filter_map(|n| cell(n, chart, game)).map(|cell| cell.value).collect();
    let per_line = |count: usize, wanted| {
        send.button(&format!("{count} to a line"), Action::Table(TableAction::ByPeriod(wanted)))
            .pressed(by_period == wanted)
            .html()
    };
    let noun = words::noun(chart);
    let exceptions: Vec<u64> = (0..200)
        .filter_map(|n| cell(n, chart, game))
        .filter(|cell| cell.is_exception)
        .map(|cell| cell.n)
        .collect();
    div(
        if by_period { "values wide" } else { "values" },
        vec![
            card(
                "card chart",
                &format!("Grundy values of {noun}s"),
                vec![
                    div("joined small", vec![per_line(10, false), per_line(repeat.length, true)]),
                    grid(&cells, width, &app.settings, send),
                    text("p", "note", &words::legend(exceptions.len(), app.settings.rules)),
                ],
            ),
            chosen(app, chart, game, send),
            card(
                "card proof",
                "The pattern",
                vec![
                    figures::plot(
                        &plotted,
                        201 - plotted.len(),
                        Some((repeat.start, repeat.length)),
                    ),
                    paragraph(&words::pattern(chart, game, &exceptions)),
                    tag(
                        "details",
                        "",
                        vec![
                            text("summary", "", "Why does a finite check prove it?"),
                            paragraph(&words::proof(game)),
                        ],
                    ),
                ],
            ),
        ],
    )
}

/// One tab stop. The arrow keys choose the cell next door.
fn grid(cells: &[Option<Cell>], width: usize, settings: &Settings, send: &Sender) -> Html {
    let (chosen, chart, rules) = (settings.n, settings.chart, settings.rules);
    let misere = |cell: &Cell| {
        rules
            .is_misere()
            .then(|| outcome(cell.n, chart, rules))
            .flatten()
            .map(|known| known.map_or("…", Outcome::letter))
    };
    let shown = || cells.iter().flatten().map(|cell| cell.n);
    let tab_stop = shown().find(|&n| Some(n) == chosen).or(shown().next());
    let choose = |event: &Event, step: i64, send: &Sender| {
        let button = event.target_unchecked_into::<Element>().closest("button").ok()??;
        let n = button.get_attribute("value")?.parse::<i64>().ok()? + step;
        focus(&button.parent_element()?, &format!("[value='{n}']"))?;
        event.prevent_default();
        send.emit(Action::Set(Name::N, n.to_string()));
        Some(())
    };
    let (clicks, keys) = (send.clone(), send.clone());
    let onclick = move |event: MouseEvent| choose(&event, 0, &clicks).unwrap_or(());
    let onkeydown = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -(width as i64),
            "ArrowDown" => width as i64,
            _ => return,
        };
        choose(&event, step, &keys);
    };
    let buttons = cells.iter().map(|cell| match cell {
        None => div("", Vec::new()),
        Some(cell) => html! {
            <button
                type="button"
                class={cell.outcome.letter()}
                value={cell.n.to_string()}
                tabindex={if Some(cell.n) == tab_stop { "0" } else { "-1" }}
                aria-label={words::cell_name(cell, words::noun(chart), misere(cell))}
                aria-current={(Some(cell.n) == chosen).then_some("true")}
            >
                {text("small", "", &cell.n.to_string())}
                {text("b", if cell.is_exception { "exception" } else { "" }, &cell.value.to_string())}
                {misere(cell).map(|letter| text("i", letter, letter))}
            </button>
        },
    });
    let buttons: Vec<Html> = buttons.collect();
    html! { <div class="grid" ~style={format!("--columns:{width}")} {onclick} {onkeydown}>{buttons}</div> }
}

fn chosen(app: &App, chart: Chart, game: Game, send: &Sender) -> Html {
    let (n, noun) = (app.settings.n, words::noun(chart));
    let typed = field(
        "Look up a length",
        n.map_or(String::new(), |n| n.to_string()),
        None,
        |text| Action::Set(Name::N, text),
        send,
    );
    let mut parts = vec![tag("label", "menu", vec![text("span", "", "Look up a length"), typed])];
    let found = n.and_then(|n| cell(n, chart, game));
    let verdict = match (n, found) {
        (_, Some(cell)) => {
            format!("A {noun} of {} is worth {}: {}", cell.n, cell.value, cell.outcome.position())
        }
        (Some(_), None) => "A ring needs at least 2 skittles.".into(),
        _ => String::new(),
    };
    let rules = app.settings.rules;
    let misere = found
        .filter(|_| rules.is_misere())
        .map(|cell| words::misere_outcome(outcome(cell.n, chart, rules), rules));
    let (before, after) = if misere.is_some() {
        ("When the last move wins:", misere.unwrap_or_default())
    } else {
        ("", String::new())
    };
    parts.push(live(
        "",
        vec![
            text("p", "note", before),
            text("p", "verdict", &verdict),
            text("p", "verdict", &after),
        ],
    ));
    parts.extend(app.progress.map(super::board::progress));
    match found.map(|cell| (cell.n, board_of(cell.n, chart))) {
        None => {
            parts.push(paragraph("Choose a number in the table to see where its value comes from."))
        }
        Some((n @ 1.., None)) => parts.push(paragraph(&words::by_period(n, chart, game))),
        Some((n, board)) => {
            let left: Vec<Nimber> =
                options(n as usize, chart, game).iter().map(|option| option.sum).collect();
            parts.push(paragraph(&mex_sentence(&left)));
            let play = |board| {
                send.button(&format!("Play this {noun}"), Action::Begin(Start::Chosen(board)))
                    .class("primary")
                    .html()
            };
            parts.push(div(
                "buttons",
                board.filter(|_| app.has_all_controls()).map(play).into_iter().collect(),
            ));
            parts.push(html! { <div class="scroller" tabindex="0" role="group" aria-label="Every move">{figures::moves_from(n as usize, chart, game, true)}</div> });
            parts.push(when(
                n > 2,
                text("p", "note", "Moves that leave the same rows are drawn once."),
            ));
        }
    }
    card("card chosen", "Where a value comes from", parts)
}
