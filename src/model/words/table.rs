//! What the table of values says about itself.

use super::list_of;
use crate::{
    engine::{Game, Period, period},
    model::{choices::Chart, table::Cell},
};

pub fn noun(chart: Chart) -> &'static str {
    if chart == Chart::Rings { "ring" } else { "row" }
}

pub fn cell_name(cell: &Cell, noun: &str) -> String {
    let exception = if cell.is_exception { ", an exception" } else { "" };
    format!("{noun} of {}: worth {}, {}{exception}", cell.n, cell.value, cell.outcome.position())
}

pub fn legend(exceptions: usize) -> String {
    let stars = if exceptions > 0 { " A * marks an exception to the pattern." } else { "" };
    format!("The small number is the length. A filled circle is a P-position, worth 0.{stars}")
}

pub fn pattern(chart: Chart, game: Game, exceptions: &[u64]) -> String {
    let (noun, length) = (noun(chart), period(game).length);
    let except = if exceptions.is_empty() {
        String::new()
    } else {
        format!(", except at {}", list_of(exceptions))
    };
    format!("Each {noun} is worth the same as the one {length} longer{except}.")
}

pub fn proof(game: Game) -> String {
    let (Period { start, length }, most) = (period(game), game.digits().len());
    let last = 2 * start + length + most - 1;
    format!(
        "This page checked that each row from {start} to {last} is worth the same as the row {length} longer. \
         Now take the next row, n, and the row n + {length}. Any move in the longer one leaves a piece of at least {}. \
         Shorten that piece by {length} and you have a move in n, with the same value, because shorter rows repeat. \
         It works the other way too. So both rows can move to the same values, and have the same mex. \
         That carries the pattern one row further, and so on for ever. Guy and Smith proved this in 1956.",
        start + length
    )
}

/// For a length too large to draw.
pub fn by_period(n: u64, chart: Chart, game: Game) -> String {
    let Period { start, length } = period(game);
    // A ring is one move away from rows, so rings settle a little later than rows do.
    let settled = (start + if chart == Chart::Rings { game.digits().len() } else { 0 }) as u64;
    let like = settled + n.saturating_sub(settled) % length as u64;
    format!(
        "That is too long to draw. The values repeat every {length}, so it is worth the same as a {} of {like}.",
        noun(chart)
    )
}
