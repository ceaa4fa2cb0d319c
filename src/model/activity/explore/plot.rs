//! Values as points.

use crate::{
    engine::{Nimber, octal::Period},
    model::{
        board::Point,
        text::{Message, message},
    },
};

/// With more repeats than this, only the first two are marked.
const MOST_REPEATS: usize = 40;

/// Each path is SVG, in a box of [`Plot::SIZE`].
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub zeros: String,
    pub others: String,
    pub repeats: String,
    pub is_dense: bool,
    pub caption: Message,
}

impl Plot {
    pub const SIZE: Point = Point { x: 8000.0, y: 1200.0 };

    /// `values[0]` belongs to the length `first`.
    pub(super) fn new(values: &[Nimber], first: usize, period: Option<Period>) -> Self {
        let last = first + values.len().max(1) - 1;
        let largest = values.iter().map(|value| value.0).fold(1, u32::max);
        let point = |n: usize, value: u32| Point {
            x: Self::SIZE.x * n as f64 / last.max(1) as f64,
            y: Self::SIZE.y * (1.0 - f64::from(value) / f64::from(largest)),
        };
        let dots = |of_zeros: bool| {
            let chosen = (first..).zip(values).filter(|(_, value)| (value.0 == 0) == of_zeros);
            chosen.map(|(n, value)| format!("M{}h0", point(n, value.0))).collect()
        };
        let repeats = period.into_iter().flat_map(|Period { start, length }| {
            let most = if last / length > MOST_REPEATS { 2 } else { MOST_REPEATS };
            (start..=last).step_by(length).take(most)
        });
        Self {
            zeros: dots(true),
            others: dots(false),
            repeats: repeats.map(|n| format!("M{}V0", point(n, 0))).collect(),
            is_dense: values.len() > 400,
            caption: message!(plot_caption, first, last, largest = Nimber(largest))
                .then(period.map(|_| message!(plot_repeats))),
        }
    }
}
