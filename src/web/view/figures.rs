//! Small drawings: rows as dots, the moves from a row, and a plot of values.

use yew::prelude::*;

use super::widgets::*;
use crate::{
    engine::{Game, Nimber},
    model::{choices::Chart, table::options},
};

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

/// Runs of skittles as dots, with `between` fallen or empty places from each run to the next.
pub fn dots(runs: &[usize], between: usize, shows_fallen: bool) -> Html {
    let (mut standing, mut fallen, mut x) = (String::new(), String::new(), 5);
    for (index, &run) in runs.iter().enumerate() {
        let gap = if index == 0 { 0 } else { between };
        for (count, path) in [(gap, &mut fallen), (run, &mut standing)] {
            if count > 0 {
                // Dashes of no length with round caps make the dots.
                *path += &format!("M{x} 5h{}1", count - 1);
            }
            x += count * 10;
        }
    }
    let width = (x - 5).max(1);
    html! {
        <svg class="dots" viewBox={format!("0 0 {width} 10")} ~style={format!("--dots:{width}e-1")} aria-hidden="true">
            {path("standing", standing)}
            {when(shows_fallen, path("gone", fallen))}
        </svg>
    }
}

/// Every move from a row or ring, drawn, with the value that it leaves.
pub fn moves_from(n: usize, chart: Chart, game: Game, shows_sums: bool) -> Html {
    let mut lines = Vec::new();
    for option in options(n, chart, game) {
        let [left, right] = option.values;
        let (leaves, worth) = match (option.left, option.right) {
            (0, 0) => ("nothing".into(), option.sum.to_string()),
            (0, only) => (format!("row of {only}"), option.sum.to_string()),
            (a, b) if !shows_sums => (format!("rows of {a} and {b}"), option.sum.to_string()),
            _ => (
                format!("rows of {} and {}", option.left, option.right),
                format!("{left} ⊕ {right} = {}", option.sum),
            ),
        };
        let picture = dots(&[option.left, option.right], option.taken, true);
        lines.push(tag(
            "tr",
            "",
            vec![tag("td", "", vec![picture]), text("td", "", &leaves), text("td", "", &worth)],
        ));
    }
    let head = tag("tr", "", ["Move", "Leaves", "Worth"].map(|title| text("th", "", title)).into());
    when(
        !lines.is_empty(),
        tag("table", "options", vec![tag("thead", "", vec![head]), tag("tbody", "", lines)]),
    )
}

/// `values[0]` belongs to `first`. Zeros are marked, and so is each repeat from `period.0` on.
pub fn plot(values: &[Nimber], first: usize, period: Option<(usize, usize)>) -> Html {
    const WIDE: u64 = 8000;
    const TALL: u64 = 1200;
    let (last, largest) =
        (first + values.len().max(1) - 1, values.iter().map(|value| value.0).fold(1, u32::max));
    let x = |n: usize| n as u64 * WIDE / last.max(1) as u64;
    let (mut others, mut zeros, mut repeats) = (String::new(), String::new(), String::new());
    for (index, value) in values.iter().enumerate() {
        let y = TALL - u64::from(value.0) * TALL / u64::from(largest);
        *if *value == Nimber::ZERO { &mut zeros } else { &mut others } +=
            &format!("M{} {y}h0", x(first + index));
    }
    if let Some((start, length)) = period {
        for n in (start..=last).step_by(length).take(if last / length > 40 { 2 } else { 40 }) {
            repeats += &format!("M{} 0V{TALL}", x(n));
        }
    }
    let caption = format!(
        "Lengths {first} to {last} across, values 0 to {largest} up.{}",
        if period.is_some() { " Upright lines mark the repeat." } else { "" }
    );
    html! {
        <figure class={if values.len() > 400 { "plot dense" } else { "plot" }}>
            <svg viewBox="-80 -80 8160 1360" preserveAspectRatio="none" role="img" aria-label="Plot of the values">
                {path("repeats", repeats)}{path("others", others)}{path("zeros", zeros)}
            </svg>
            {text("figcaption", "note", &caption)}
        </figure>
    }
}
