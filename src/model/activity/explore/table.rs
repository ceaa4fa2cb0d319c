//! The table of values, and the pattern in it.

use super::{Lookup, Plot, series::Series};
use crate::{
    engine::{Nimber, Outcome, Pending, octal::Period},
    model::{
        activity::Context,
        settings::Length,
        text::{Message, message},
    },
};

/// The plot and the list of exceptions go this far, which is well past the last exception.
const LAST_PLOTTED: u64 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct ValuesTable {
    pub title: Message,
    pub by_period: bool,
    pub period: usize,
    /// How many cells go on a line.
    pub width: usize,
    /// By length. There is no ring of 0 or 1.
    pub cells: Vec<Option<Cell>>,
    pub legend: Message,
    pub lookup: Lookup,
    pub plot: Plot,
    pub pattern: Message,
    pub proof: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub n: u64,
    pub value: Nimber,
    pub outcome: Outcome,
    pub is_exception: bool,
    pub is_chosen: bool,
    /// The outcome when the last move loses.
    pub misere: Option<Result<Outcome, Pending>>,
    /// For screen readers.
    pub name: Message,
}

impl ValuesTable {
    pub(super) fn new(
        series: Series,
        chosen: Option<Length>,
        by_period: bool,
        context: &Context,
    ) -> Self {
        let (shape, Period { start, length: period }) = (series.shape(), series.period());
        let plotted: Vec<_> = (0..=LAST_PLOTTED).filter_map(|n| series.value(n)).collect();
        let exceptions: Vec<u64> = (0..LAST_PLOTTED).filter(|&n| series.is_exception(n)).collect();
        let last = 2 * start + period + series.rules.game.digits().len() - 1;
        Self {
            title: message!(table_title, shape),
            by_period,
            period,
            width: if by_period { period } else { 10 },
            cells: series.shown(by_period).map(|n| Cell::new(series, n, chosen)).collect(),
            legend: message!(table_legend)
                .then((!exceptions.is_empty()).then(|| message!(table_legend_stars, period)))
                .then(series.rules.is_misere().then(|| message!(table_legend_misere))),
            lookup: Lookup::new(series, chosen, context),
            plot: Plot::new(
                &plotted,
                LAST_PLOTTED as usize + 1 - plotted.len(),
                Some(series.period()),
            ),
            pattern: match exceptions.is_empty() {
                true => message!(table_pattern, shape, period),
                false => message!(table_pattern_except, shape, period, exceptions),
            },
            proof: message!(table_proof, start, last, period, piece = start + period),
        }
    }
}

impl Cell {
    fn new(series: Series, n: u64, chosen: Option<Length>) -> Option<Self> {
        let (value, is_exception) = (series.value(n)?, series.is_exception(n));
        let (shape, outcome) = (series.shape(), Outcome::of(value));
        let misere = series.rules.is_misere().then(|| series.outcome(n)).flatten();
        let cell = match is_exception {
            true => message!(table_cell_exception, shape, n, value, outcome),
            false => message!(table_cell, shape, n, value, outcome),
        };
        let name = match misere {
            Some(Ok(outcome)) => message!(table_cell_misere, cell, outcome),
            Some(Err(Pending)) => {
                message!(table_cell_misere, cell, outcome = message!(table_pending))
            }
            None => cell,
        };
        Some(Self {
            n,
            value,
            outcome,
            is_exception,
            is_chosen: chosen == Some(Length(n)),
            misere,
            name,
        })
    }
}
