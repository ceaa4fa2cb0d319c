use super::series::Series;
use crate::{
    engine::{Nimber, Outcome, Searches},
    model::{
        settings::Length,
        text::{Message, message},
    },
};

/// One length in a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub n: u64,
    /// Its value, or under misère its letter.
    pub written: Message,
    /// `None` until the search gets there.
    pub outcome: Option<Outcome>,
    pub is_exception: bool,
    pub is_chosen: bool,
    /// For screen readers.
    pub name: Message,
}

impl Cell {
    pub(super) fn new(
        series: Series,
        n: u64,
        chosen: Option<Length>,
        searches: &Searches,
    ) -> Option<Self> {
        let (shape, is_chosen) = (series.shape(), chosen == Some(Length(n)));
        if series.rules.is_misere() {
            let outcome = series.outcome(n, searches)?.ok();
            let written =
                outcome.map_or(message!(table_pending), |it| Message::verbatim(it.letter()));
            let name = message!(table_cell_misere, shape, n, outcome = written.clone());
            return Some(Self { n, written, outcome, is_exception: false, is_chosen, name });
        }
        let (value, is_exception) = (series.value(n)?, series.is_exception(n));
        let outcome = Outcome::of(value);
        let name = match is_exception {
            true => message!(table_cell_exception, shape, n, value, outcome),
            false => message!(table_cell, shape, n, value, outcome),
        };
        Some(Self { is_exception, is_chosen, name, ..Self::of_row(n, value) })
    }

    pub(super) fn of_row(n: u64, value: Nimber) -> Self {
        let (written, outcome) = (Message::verbatim(value), Some(Outcome::of(value)));
        Self {
            n,
            written,
            outcome,
            is_exception: false,
            is_chosen: false,
            name: Message::default(),
        }
    }
}
