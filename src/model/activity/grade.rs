//! What a course system or a parent frame keeps of a piece of work.

use crate::model::{
    question::{Progress, Run},
    store::{Entry, Fields},
    text::{Message, message},
};

const VERSION: &str = "1";

/// The score of one piece of work so far, with the progress that earned it.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    /// Which work it is, as among the stored work.
    pub key: String,
    /// Right at the first try, so far.
    pub score: usize,
    pub out_of: usize,
    /// Every question has its mark, right or wrong.
    pub is_complete: bool,
    progress: Progress,
}

impl Grade {
    pub(super) fn new(key: String, run: &Run) -> Self {
        let (score, out_of) = (run.score(), run.length());
        let is_complete = run.marks_so_far().len() == out_of;
        Self { key, score, out_of, is_complete, progress: run.progress() }
    }

    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.score as f64 / self.out_of.max(1) as f64
    }

    /// From 0 to 100, to the nearest.
    pub fn percent(&self) -> usize {
        (self.share() * 100.0).round() as usize
    }

    /// Work that was started again has begun too.
    pub fn has_begun(&self) -> bool {
        self.progress.has_begun() || self.progress.attempt_number > 1
    }

    /// One line of ASCII.
    pub fn state(&self) -> String {
        format!(
            "{}&{}",
            Fields::default().with("version", VERSION).with("work", &self.key),
            self.progress
        )
    }

    /// What to remember of a state that has come back, if it is of this very work.
    pub fn restoring(&self, state: &str) -> Option<Entry> {
        let fields = Fields::read(state);
        // Release e6c2836 left a task's title and class out of its key, and a challenge's seed.
        let work = fields.text("work");
        let is_shortened = ["task:", "lesson:"].iter().any(|kind| work.starts_with(kind))
            && self.key.starts_with(&format!("{work}:"));
        (fields.text("version") == VERSION && (work == self.key || is_shortened))
            .then(|| Entry::Work(self.key.clone(), Progress::read(state).to_string()))
    }
}

/// What became of a score in a course system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Receipt {
    #[default]
    Sent,
    /// The system has a higher one.
    EarlierKept,
    /// The visit is a preview or a review.
    Uncounted,
}

impl Receipt {
    pub fn message(self) -> Message {
        match self {
            Self::Sent => message!(hand_in_graded),
            Self::EarlierKept => message!(course_earlier_kept),
            Self::Uncounted => message!(course_not_sent),
        }
    }
}
