//! The task of a link or a tag.

use crate::{
    engine::{Budget, Pending},
    model::{
        activity::Outbox,
        homework::{Solutions, Task, WrittenTask},
        settings::{Problem, Setting},
    },
};

#[derive(Clone, Debug)]
pub enum GivenTask {
    /// Under misère it takes a search to know which questions have an answer.
    Checking(WrittenTask, Solutions),
    Checked(Task),
}

impl GivenTask {
    pub fn check(&mut self, outbox: &mut Outbox, budget: &mut Budget) -> Result<(), Pending> {
        let Self::Checking(written, solutions) = self else { return Ok(()) };
        solutions.search(written.listed().iter().flatten(), written.rules, budget)?;
        let (task, message) = written.answerable(solutions)?;
        if !message.is_empty() {
            outbox.report(Problem { setting: Setting::Task, message });
        }
        *self = Self::Checked(task);
        Ok(())
    }

    /// With all the questions that are not known to be bad.
    pub fn so_far(&self) -> Task {
        match self {
            Self::Checking(written, _) => written.readable().0,
            Self::Checked(task) => task.clone(),
        }
    }
}
