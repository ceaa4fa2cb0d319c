//! One opening of a package: what the course system is told, given what it already has.

use std::{cell::Cell, time::Duration};

use super::{Action, App};
use crate::model::{
    activity::{Grade, Receipt},
    shell::{
        Refusal, ShellAction,
        scorm::{self, CourseSystem, Status},
    },
    store::Fields,
};

/// It tells a course system of each grade, and never lowers the status or the score. Its methods take
/// `&self`, since a system may close the page from inside any call.
pub struct CourseVisit<S> {
    system: S,
    /// Whether the system gives credit for this visit. A preview or a review gets none.
    counts: bool,
    /// Open edX keeps the status and the score, but answers every question about them with nothing.
    hides_marks: bool,
    /// The highest score that the pupil is known to have had, from 0 to 100.
    best: Cell<usize>,
    /// `failed` stands until the work is finished with more than this.
    score_to_beat: Cell<usize>,
}

impl<S: CourseSystem> CourseVisit<S> {
    /// Gives `app` the pupil's work back, and anything that the pupil should be told.
    pub fn begin(system: S, app: &mut App) -> Self {
        let says = |name, word: &str| system.get(name).trim().eq_ignore_ascii_case(word);
        let counts = !(says(scorm::MODE, "browse")
            || says(scorm::MODE, "review")
            || says(scorm::CREDIT, "no-credit"));
        app.update(Action::Restore(system.get(scorm::STATE)));

        let status = status_in(&system);
        let visit = Self {
            system,
            counts,
            hides_marks: status.is_none(),
            best: Cell::default(),
            score_to_beat: Cell::default(),
        };
        let news = match counts {
            true => visit.resume(status, app.grade()),
            false => visit.look_on(status),
        };
        news.into_iter().for_each(|it| app.update(Action::Shell(it)));
        visit
    }

    /// `time` is how long the visit has lasted. Returns what became of the score.
    pub fn report(&self, grade: &Grade, time: Duration) -> ShellAction {
        if self.counts && !self.save(grade, time) {
            return ShellAction::Refused(Refusal::Course);
        }
        self.receipt(grade)
    }

    /// Only as the page goes: Blackboard voids an attempt that is finished while it is open.
    pub fn end(&self, time: Duration) {
        if self.counts {
            self.system.set(scorm::TIME, &scorm::timespan(time));
            self.system.commit();
        }
        self.system.finish();
    }

    fn look_on(&self, status: Option<Status>) -> Vec<ShellAction> {
        // Moodle turns "not attempted" into "completed" at the finish, even in a preview.
        if status == Some(Status::NotAttempted) {
            self.set_status(Status::Browsed);
        }
        vec![ShellAction::Receipt(Receipt::Uncounted), ShellAction::Refused(Refusal::Credit)]
    }

    fn resume(&self, status: Option<Status>, grade: Option<Grade>) -> Vec<ShellAction> {
        let is_new = matches!(status, Some(Status::NotAttempted | Status::Browsed));
        // A new attempt owes nothing to the last one's note.
        let noted = self.noted_score().filter(|_| !is_new);
        let scores = [self.score(), noted, grade.as_ref().map(Grade::percent)];
        let best = scores.into_iter().flatten().max().unwrap_or_default();
        self.best.set(best);
        self.score_to_beat.set(best);

        let is_marked = match status {
            Some(status) => matches!(status, Status::Completed | Status::Passed | Status::Failed),
            None => noted.is_some(),
        };
        let mut news: Vec<_> = grade.iter().map(|it| self.receipt(it)).collect();
        if (is_marked || best > 0) && !grade.as_ref().is_some_and(Grade::has_begun) {
            news.push(ShellAction::Refused(Refusal::Answers));
        }
        let is_taken = match grade.filter(|it| it.is_complete) {
            // The answers were kept and the mark was not, and no answer is left to send it with.
            Some(finished) if !is_marked => self.save(&finished, Duration::ZERO),
            finished => {
                (!is_new || self.set_status(Status::Incomplete)) & self.set_exit(finished.is_some())
            }
        };
        news.extend((!is_taken).then_some(ShellAction::Refused(Refusal::Course)));
        news
    }

    /// Returns whether all that matters was taken. One refusal does not hold the rest back.
    fn save(&self, grade: &Grade, time: Duration) -> bool {
        // Open edX sends the first value alone and the rest together, so the least important leads.
        self.system.set(scorm::TIME, &scorm::timespan(time));
        // Only many long games make a longer state.
        let state = grade.state();
        let has_state =
            state.len() <= scorm::LONGEST_STATE && self.system.set(scorm::STATE, &state);
        let has_mark =
            self.save_score(grade) && (!grade.is_complete || self.save_completion(grade));
        has_state & has_mark & self.set_exit(grade.is_complete) & self.system.commit()
    }

    fn save_score(&self, grade: &Grade) -> bool {
        let held = self.score();
        let best = self.best.get().max(grade.percent()).max(held.unwrap_or_default());
        self.best.set(best);
        self.system.set(scorm::LOCATION, &Fields::default().with("best", best).to_string());
        held == Some(best) || {
            self.system.set(scorm::SCORE_MIN, "0");
            self.system.set(scorm::SCORE_MAX, "100");
            self.system.set(scorm::SCORE, &best.to_string())
        }
    }

    /// The status is read again, since a system may give its verdict at any commit.
    fn save_completion(&self, grade: &Grade) -> bool {
        let to_beat = self.score_to_beat.replace(self.best.get());
        match (!self.hides_marks).then(|| status_in(&self.system)).flatten() {
            Some(Status::Completed | Status::Passed) => true,
            Some(Status::Failed) if grade.percent() <= to_beat => true,
            _ => self.set_status(Status::Completed),
        }
    }

    fn receipt(&self, grade: &Grade) -> ShellAction {
        ShellAction::Receipt(match self.counts {
            false => Receipt::Uncounted,
            true if grade.percent() < self.best.get() => Receipt::EarlierKept,
            true => Receipt::Sent,
        })
    }

    /// Open edX is not asked, since the page would wait for its server and learn nothing.
    fn score(&self) -> Option<usize> {
        (!self.hides_marks).then(|| scorm::whole_score(&self.system.get(scorm::SCORE))).flatten()
    }

    /// Our own note of the best score, for a system that will not say what it has.
    fn noted_score(&self) -> Option<usize> {
        Fields::read(&self.system.get(scorm::LOCATION)).get("best").filter(|&score| score <= 100)
    }

    fn set_status(&self, status: Status) -> bool {
        self.system.set(scorm::STATUS, status.into())
    }

    fn set_exit(&self, is_complete: bool) -> bool {
        self.system.set(scorm::EXIT, if is_complete { "" } else { "suspend" })
    }
}

fn status_in(system: &impl CourseSystem) -> Option<Status> {
    system.get(scorm::STATUS).trim().parse().ok()
}
