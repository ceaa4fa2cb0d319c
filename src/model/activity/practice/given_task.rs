//! The task of a link or a tag.

use crate::{
    engine::{Budget, MayWait, Searches},
    model::{
        activity::Outbox,
        homework::{Task, WrittenTask},
        settings::{Problem, Setting, TaskRoute},
    },
};

/// A task, before and after the questions with no answer are taken out.
#[derive(Clone, Debug)]
pub struct GivenTask {
    given: TaskRoute,
    /// Under misère it takes a search to know which questions have an answer.
    pub checked: Option<Task>,
}

impl GivenTask {
    pub fn new(given: &TaskRoute) -> Self {
        Self { given: given.clone(), checked: None }
    }

    pub fn check(
        &mut self,
        searches: &Searches,
        outbox: &mut Outbox,
        budget: &mut Budget,
    ) -> MayWait {
        if self.checked.is_none() {
            let (task, message) =
                WrittenTask::new(self.given.clone()).answerable(searches, budget)?;
            if !message.is_empty() {
                outbox.add_problem(Problem { setting: Setting::Task, message });
            }
            self.checked = Some(task);
        }
        Ok(())
    }

    /// With all the questions that are not known to be bad.
    pub fn so_far(&self) -> Task {
        self.checked.clone().unwrap_or_else(|| WrittenTask::new(self.given.clone()).readable().0)
    }

    /// With no question to ask it stays as it was given, or a reload would open a practice set.
    pub fn route(&self) -> TaskRoute {
        Some(self.so_far().route().task)
            .filter(|it| it.questions.is_some())
            .unwrap_or(self.given.clone())
    }
}
