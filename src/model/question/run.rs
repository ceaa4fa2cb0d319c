//! Questions one after another. Lessons, practice and review differ only in their steps and pacing.

use std::collections::VecDeque;

use super::{Attempt, Input, Pacing, Progress, Report, Step};
use crate::{
    engine::{Budget, Pending},
    model::{game::Ticket, settings::Presentation},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunAction {
    Input(Input),
    ToggleCrib,
    Next,
}

#[derive(Clone, Debug)]
pub struct Run {
    sitting: usize,
    /// For each question that is behind us, whether it was right at the first try.
    marks: Vec<bool>,
    /// `None` once they are all behind us.
    attempt: Option<Attempt>,
    to_come: VecDeque<Step>,
    pacing: Pacing,
    seed: String,
    shows_crib: bool,
}

impl Run {
    pub fn new(steps: Vec<Step>, seed: &str, pacing: Pacing) -> Self {
        Self::resume(steps, Progress::new(seed, 1), pacing)
    }

    pub fn resume(steps: Vec<Step>, progress: Progress, pacing: Pacing) -> Self {
        let Progress { sitting, seed, mut marks, deeds } = progress;
        // A run that waits for right answers stays on its last step.
        marks.truncate(steps.len().saturating_sub(usize::from(pacing.waits_until_right())));
        let to_come = steps.into_iter().skip(marks.len()).collect();
        let mut run =
            Self { sitting, marks, attempt: None, to_come, pacing, seed, shows_crib: false };
        run.ask_next();
        run.attempt.iter_mut().for_each(|attempt| attempt.repeat(&deeds));
        run
    }

    pub fn progress(&self) -> Progress {
        let deeds = self.attempt.iter().flat_map(|attempt| &attempt.deeds).map(ToString::to_string);
        let deeds = deeds.collect::<Vec<_>>().join(" ");
        Progress {
            sitting: self.sitting,
            seed: self.seed.clone(),
            marks: self.marks.clone(),
            deeds,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn marks(&self) -> &[bool] {
        &self.marks
    }

    pub fn shows_crib(&self) -> bool {
        self.shows_crib
    }

    /// Of the question on screen, from 1.
    pub fn number(&self) -> usize {
        self.marks.len() + 1
    }

    pub fn length(&self) -> usize {
        self.marks.len() + self.attempt.iter().len() + self.to_come.len()
    }

    pub fn score(&self) -> usize {
        let just_now = self.attempt().is_some_and(|now| now.is_solved() && !now.has_slipped());
        self.marks.iter().filter(|&&is_right| is_right).count() + usize::from(just_now)
    }

    pub fn is_on_last(&self) -> bool {
        self.to_come.is_empty()
    }

    /// There is nothing left to answer.
    pub fn is_complete(&self) -> bool {
        self.is_on_last() && self.attempt().is_none_or(Attempt::is_solved)
    }

    pub fn can_go_on(&self) -> bool {
        let may_skip = !self.pacing.waits_until_right();
        self.attempt().is_some_and(|now| now.is_solved() || (may_skip && now.has_slipped()))
    }

    pub fn report(&self) -> Option<Report> {
        Some(self.attempt()?.report(self.number(), self.length()))
    }

    pub fn reply_due(&self) -> Option<Ticket> {
        self.attempt()?.reply_due()
    }

    pub fn think(&self, budget: &mut Budget) -> Result<(), Pending> {
        self.attempt().map_or(Ok(()), |attempt| attempt.think(budget))
    }

    /// Returns the question, if this gave it a verdict.
    pub fn update(&mut self, action: RunAction, presentation: &Presentation) -> Option<Report> {
        match action {
            RunAction::Input(input) => {
                let is_judged = self.attempt.as_mut()?.update(input, presentation);
                return is_judged.then(|| self.report()).flatten();
            }
            RunAction::ToggleCrib => self.shows_crib = !self.shows_crib,
            RunAction::Next if self.can_go_on() => {
                self.marks.push(!self.attempt()?.has_slipped());
                self.ask_next();
            }
            RunAction::Next => {}
        }
        None
    }

    fn ask_next(&mut self) {
        let step = self.to_come.pop_front();
        self.attempt = step.map(|step| Attempt::new(step, &self.seed, self.pacing));
    }
}
