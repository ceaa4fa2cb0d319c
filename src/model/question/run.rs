//! Questions one after another. Lessons, practice and review differ only in their steps and mode.

use super::{Attempt, FirstTry, Input, OnSlip, Progress, QuestionState, RunMode, Step};
use crate::{
    engine::{Budget, MayWait, Searches},
    model::{game::Ticket, settings::Presentation},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunAction {
    Input(Input),
    ToggleRowValues,
    Next,
    Back,
}

#[derive(Clone, Debug)]
pub struct Run {
    steps: Vec<Step>,
    /// Its log is that of `attempt`, and is filled in on request.
    progress: Progress,
    /// `None` once they are all behind us.
    attempt: Option<Attempt>,
    mode: RunMode,
    shows_row_values: bool,
}

impl Run {
    pub fn new(steps: Vec<Step>, seed: &str, mode: RunMode) -> Self {
        Self::at(steps, Progress::new(seed, 1), mode)
    }

    fn at(steps: Vec<Step>, progress: Progress, mode: RunMode) -> Self {
        let mut run = Self { steps, progress, attempt: None, mode, shows_row_values: false };
        run.ask();
        run
    }

    pub fn resume(
        steps: Vec<Step>,
        mut progress: Progress,
        mode: RunMode,
        searches: &Searches,
    ) -> Self {
        // A run that waits for right answers stays on its last step.
        progress.marks.truncate(steps.len().saturating_sub(usize::from(mode.waits_until_right())));
        progress.tries.truncate(progress.marks.len());
        progress.back = progress.back.min(progress.marks.len());
        let log = std::mem::take(&mut progress.log);
        let mut run = Self::at(steps, progress, mode);
        if let Some(attempt) = &mut run.attempt {
            attempt.repeat(&log, searches);
        }
        run
    }

    pub fn progress(&self) -> Progress {
        let log = self.attempt().map(|attempt| attempt.log.to_string()).unwrap_or_default();
        Progress { log, ..self.progress.clone() }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn marks(&self) -> &[bool] {
        &self.progress.marks
    }

    pub fn shows_row_values(&self) -> bool {
        self.shows_row_values
    }

    /// Of the question on screen, from 1.
    pub fn number(&self) -> usize {
        self.marks().len() + 1 - self.progress.back
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// For each question that has been answered, whether that was right at the first try.
    pub fn marks_so_far(&self) -> Vec<bool> {
        let is_done =
            |now: &&Attempt| now.is_solved() || (self.can_go_on() && !self.needs_another());
        let now = self.attempt().filter(|_| self.progress.back == 0).filter(is_done);
        self.marks().iter().copied().chain(now.map(|_| self.is_right_at_first_try())).collect()
    }

    pub fn score(&self) -> usize {
        self.marks_so_far().into_iter().filter(|&is_right| is_right).count()
    }

    pub fn is_on_last(&self) -> bool {
        self.number() >= self.length()
    }

    /// The last question has been solved, or left behind.
    pub fn is_over(&self) -> bool {
        self.is_on_last() && self.attempt().is_none_or(Attempt::is_solved)
    }

    /// A step that has been passed once need not be passed again.
    pub fn can_go_on(&self) -> bool {
        let may_skip = !self.mode.waits_until_right();
        let is_done = |now: &Attempt| now.is_solved() || (may_skip && now.has_slipped());
        self.progress.back > 0 || self.attempt().is_some_and(is_done) || self.needs_another()
    }

    /// `Next` asks a fresh question in the place of this one.
    pub fn needs_another(&self) -> bool {
        self.progress.back == 0
            && self.attempt().is_some_and(Attempt::is_failed)
            && !self.must_be_unbroken()
    }

    pub fn needs_restart(&self) -> bool {
        self.attempt().is_some_and(Attempt::is_failed) && self.must_be_unbroken()
    }

    pub fn can_go_back(&self) -> bool {
        self.mode == RunMode::UntilRight && self.number() > 1 && !self.must_be_unbroken()
    }

    pub fn question_state(&self) -> Option<QuestionState> {
        Some(QuestionState::new(self.attempt()?, self.number(), self.length()))
    }

    pub fn reply_due(&self, searches: &Searches) -> Option<Ticket> {
        self.attempt()?.reply_due(searches)
    }

    pub fn think(&self, searches: &Searches, budget: &mut Budget) -> MayWait {
        self.attempt().map_or(Ok(()), |attempt| attempt.think(searches, budget))
    }

    /// Returns the question, if this gave it a verdict.
    pub fn update(
        &mut self,
        action: RunAction,
        presentation: &Presentation,
        searches: &Searches,
    ) -> Option<QuestionState> {
        match action {
            RunAction::Input(input) => {
                let is_judged = self.attempt.as_mut()?.update(input, presentation, searches);
                return is_judged.then(|| self.question_state()).flatten();
            }
            RunAction::ToggleRowValues => self.shows_row_values = !self.shows_row_values,
            RunAction::Next if self.can_go_on() => {
                match self.progress.back {
                    0 => self.leave_furthest(searches),
                    _ => self.progress.back -= 1,
                }
                self.ask();
            }
            RunAction::Back if self.can_go_back() => {
                let wanted = self.number() - 1;
                if self.progress.back == 0 && self.can_go_on() && !self.is_over() {
                    self.leave_furthest(searches);
                }
                self.progress.back = self.marks().len() + 1 - wanted;
                self.ask();
            }
            RunAction::Next | RunAction::Back => {}
        }
        None
    }

    fn is_right_at_first_try(&self) -> bool {
        self.progress.slips == 0 && self.attempt().is_some_and(|now| !now.has_slipped())
    }

    fn must_be_unbroken(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.on_slip, OnSlip::Restart))
    }

    /// Its answer stands, so a failed question is never asked again.
    fn leave_furthest(&mut self, searches: &Searches) {
        if self.needs_another() {
            self.progress.slips = self.progress.slips.saturating_add(1);
        } else {
            self.progress.marks.push(self.is_right_at_first_try());
            let handed_in = self.attempt().filter(|_| self.mode == RunMode::TellsAnswer);
            self.progress.tries.extend(handed_in.map(|it| FirstTry::of(it, searches)));
            self.progress.slips = 0;
        }
    }

    fn ask(&mut self) {
        let slips = if self.progress.back == 0 { self.progress.slips } else { 0 };
        let step = self
            .steps
            .get(self.number() - 1)
            .map(|step| step.after_slips(slips, &self.progress.seed));
        self.attempt = step.map(|step| Attempt::new(step, &self.progress.seed, self.mode));
    }
}
