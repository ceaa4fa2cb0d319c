//! Long work, a little at a time. `static/scheduler.js` shares the slices out.

use js_sys::Date;

use crate::{
    engine::{Budget, MayWait, Pending, Searches},
    model::shell::Searching,
};
use std::rc::Rc;

const SLICE_MS: f64 = 6.0;
/// The work done between two looks at the clock.
const STEP: Budget = Budget(1500);
/// For pages that stop the clock.
const MOST_STEPS: usize = 25;
/// Progress is shown after this long, and then this often.
const REPORT_MS: f64 = 300.0;

thread_local! {
    static SEARCHES: Rc<Searches> = Rc::default();
}

/// The one store that every board and every call on this page is given.
pub fn searches() -> Rc<Searches> {
    SEARCHES.with(Rc::clone)
}

/// Works until it is done or a slice of time has gone.
pub fn slice<T>(mut work: impl FnMut(&mut Budget) -> MayWait<T>) -> MayWait<T> {
    let deadline = Date::now() + SLICE_MS;
    let mut steps = (0..MOST_STEPS).take_while(|&step| step == 0 || Date::now() < deadline);
    steps.find_map(|_| work(&mut { STEP }).ok()).ok_or(Pending)
}

/// Work that the screen is waiting for.
pub struct Search {
    searched_before: u64,
    last_report_at: f64,
    /// Since then.
    spent: u64,
}

impl Search {
    pub fn start() -> Self {
        Self { searched_before: searches().positions(), last_report_at: Date::now(), spent: 0 }
    }

    pub fn note_step(&mut self) {
        self.spent += STEP.0;
    }

    /// How it is going, if it is time to show that and some work has been done since it last was.
    pub fn progress(&mut self) -> Option<Searching> {
        let is_due = |&ms: &f64| ms >= REPORT_MS && self.spent > 0;
        let elapsed = Some(Date::now() - self.last_report_at).filter(is_due)?;
        self.last_report_at += elapsed;
        let speed = std::mem::take(&mut self.spent) as f64 * 1000.0 / elapsed;
        Some(Searching { positions: searches().positions() - self.searched_before, speed })
    }
}
