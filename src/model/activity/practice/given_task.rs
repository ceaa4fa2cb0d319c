//! The task of a link or a tag.

use crate::{
    engine::{Budget, MayWait, Searches},
    model::{
        activity::Outbox,
        homework::{Task, WrittenTask},
        settings::{Problem, Setting},
    },
};

/// A task, before and after the questions with no answer are taken out.
#[derive(Clone, Debug)]
pub enum GivenTask {
    /// Under misère it takes a search to know which questions have an answer.
    Checking(WrittenTask),
    Checked(Task),
}

impl GivenTask {
    pub fn check(
        &mut self,
        searches: &Searches,
        outbox: &mut Outbox,
        budget: &mut Budget,
    ) -> MayWait {
        let Self::Checking(written) = self else { return Ok(()) };

        let (task, message) = written.answerable(searches, budget)?;
        if !message.is_empty() {
            outbox.add_problem(Problem { setting: Setting::Task, message });
        }
        *self = Self::Checked(task);
        Ok(())
    }

    /// With all the questions that are not known to be bad.
    pub fn so_far(&self) -> Task {
        match self {
            Self::Checking(written) => written.readable().0,
            Self::Checked(task) => task.clone(),
        }
    }
}
