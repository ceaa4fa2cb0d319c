//! Which part of a long sequence is plotted.

use std::ops::Range;

use crate::engine::octal::Period;

const FACTOR: usize = 4;
const FEWEST: usize = 40;

/// The lengths that are plotted. `None` is all of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Zoom(Option<Range<usize>>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ZoomAction {
    In,
    Out,
    /// To begin at this length.
    Slide(usize),
    ToPeriod,
}

impl Zoom {
    pub fn shown(&self, count: usize) -> Range<usize> {
        self.0.clone().filter(|shown| shown.end <= count).unwrap_or(0..count)
    }

    pub fn can_go_in(&self, count: usize) -> bool {
        self.shown(count).len() > FEWEST
    }

    pub fn update(&mut self, action: ZoomAction, count: usize, period: Option<Period>) {
        let shown = self.shown(count);
        let about = |middle: usize, width: usize| (middle.saturating_sub(width / 2), width);
        let (start, width) = match (action, period) {
            (ZoomAction::In, _) => {
                about(shown.start + shown.len() / 2, (shown.len() / FACTOR).max(FEWEST))
            }
            (ZoomAction::Out, _) => {
                about(shown.start + shown.len() / 2, shown.len() * FACTOR + FACTOR)
            }
            (ZoomAction::Slide(start), _) => (start, shown.len()),
            (ZoomAction::ToPeriod, Some(Period { start, length })) => {
                about(start + length, (4 * length).max(FEWEST))
            }
            (ZoomAction::ToPeriod, None) => return,
        };
        let start = start.min(count.saturating_sub(width));
        self.0 = (width < count).then_some(start..start + width);
    }
}
