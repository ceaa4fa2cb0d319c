//! Long work, a little at a time. Workers would not load from `file://` or another origin.

use gloo::timers::callback::Timeout;
use js_sys::Date;

use crate::engine::{Budget, Pending, misere::positions_searched};

/// Short enough that a click is answered promptly, and long enough to dwarf the timer's delay.
const SLICE_MS: f64 = 24.0;
/// The work done between two looks at the clock.
const STEP: Budget = Budget(1500);
/// Progress is shown after this long, and then this often.
const REPORT_MS: f64 = 300.0;

/// Works until it is done or a slice of time has gone.
pub fn slice<T>(mut work: impl FnMut(&mut Budget) -> Result<T, Pending>) -> Result<T, Pending> {
    let deadline = Date::now() + SLICE_MS;
    // The count is for pages that stop the clock.
    for _ in 0..100 {
        match work(&mut { STEP }) {
            Err(Pending) if Date::now() < deadline => {}
            result => return result,
        }
    }
    Err(Pending)
}

/// The slices of work that the screen is waiting for. Dropping it stops them.
pub struct Search {
    next_slice: Timeout,
    searched_before: u64,
    next_report_at: f64,
}

impl Search {
    pub fn new(next_slice: Timeout) -> Self {
        Self {
            next_slice,
            searched_before: positions_searched(),
            next_report_at: Date::now() + REPORT_MS,
        }
    }

    /// Returns how many positions have been searched, if it is time to show that.
    pub fn go_on(&mut self, next_slice: Timeout) -> Option<u64> {
        self.next_slice = next_slice;
        (Date::now() >= self.next_report_at).then(|| {
            self.next_report_at = Date::now() + REPORT_MS;
            positions_searched() - self.searched_before
        })
    }
}
