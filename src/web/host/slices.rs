//! Long work, a little at a time. Workers would not load from `file://` or another origin.

use crate::engine::{Budget, Pending};

/// Short enough that a click is answered promptly, and long enough to dwarf the timer's delay.
const SLICE_MS: f64 = 24.0;
/// The work done between two looks at the clock.
const STEP: Budget = Budget(1500);

/// Works until it is done or a slice of time has gone.
pub fn slice<T>(mut work: impl FnMut(&mut Budget) -> Result<T, Pending>) -> Result<T, Pending> {
    let deadline = js_sys::Date::now() + SLICE_MS;
    // The count is for pages that stop the clock.
    for _ in 0..100 {
        match work(&mut { STEP }) {
            Err(Pending) if js_sys::Date::now() < deadline => {}
            result => return result,
        }
    }
    Err(Pending)
}
