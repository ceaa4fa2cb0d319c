//! What a course system or a parent frame is told. It hears only of the work that its link opened.

use crate::model::{
    activity::Grade,
    store::{Entry, Fields},
};

/// Far more than the longest task needs.
const LONGEST_STATE: usize = 100_000;

/// Decides when a grade is reported, and when a state that came back is taken in.
#[derive(Clone, Debug, Default)]
pub struct GradeReporter {
    location: String,
    /// As it was last seen. The first is not reported, since that would replace the state that is
    /// on its way back.
    grade: Option<Grade>,
    has_reported: bool,
    received: Option<String>,
}

impl GradeReporter {
    pub fn of(location: String) -> Self {
        Self { location, ..Self::default() }
    }

    /// A state that comes after the pupil has begun is too late.
    /// `switch_to_work` is given the key of its work, and says whether other work is now on screen.
    pub fn receive(&mut self, state: String, switch_to_work: impl FnOnce(&str) -> bool) {
        self.received = Some(state).filter(|it| it.len() <= LONGEST_STATE && !self.has_reported);
        if self
            .received
            .as_ref()
            .is_some_and(|state| switch_to_work(Fields::read(state).text("work")))
        {
            self.grade = None;
        }
    }

    /// What to remember, once the work that a received state belongs to is on screen.
    pub fn restoring(&mut self, location: &str, now: &Grade) -> Option<Entry> {
        let is_ours = self.is_ours(location, now);
        let entry = now.restoring(&self.received.take_if(|_| is_ours)?)?;
        self.grade = None;
        Some(entry)
    }

    /// Returns what is to be reported.
    pub fn follow(&mut self, location: &str, now: Grade) -> Option<Grade> {
        if !self.is_ours(location, &now) {
            return None;
        }
        self.grade.replace(now.clone()).filter(|before| *before != now)?;
        self.has_reported = true;
        Some(now)
    }

    fn is_ours(&self, location: &str, now: &Grade) -> bool {
        location == self.location && self.grade.as_ref().is_none_or(|before| before.key == now.key)
    }
}
