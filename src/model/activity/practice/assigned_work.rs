use data_encoding::HEXLOWER;

use crate::{
    engine::Searches,
    model::{
        activity::RunPlan,
        homework::{Assignment, checksum},
        question::{Progress, RunMode, Step},
        settings::{TaskClass, Value},
        store::{Entry, Item},
    },
};

/// A set or a task, as it is put to a pupil.
pub struct AssignedWork {
    pub assignment: Assignment,
    /// It is an author's one question, with no counter, score or name.
    pub is_compact: bool,
    /// Whom a set is for. A task has its own.
    pub class: Option<TaskClass>,
}

impl AssignedWork {
    /// Release e6c2836 kept a task's work by its questions alone, and knew no classes. The first
    /// task to be opened that it could have been takes that work over.
    pub fn migration(&self, work: &Item) -> Option<[Entry; 2]> {
        let Assignment::Task(task) = &self.assignment else { return None };
        let old_key = format!("task:{}", task.id());
        let progress = work.get(&old_key).filter(|_| task.class.is_none() && !self.is_compact)?;
        let moved = [Entry::Work(self.key(), progress.into()), Entry::Dropped(old_key)];
        work.get(&self.key()).is_none().then_some(moved)
    }
}

impl RunPlan for AssignedWork {
    fn mode(&self) -> RunMode {
        if self.is_compact { RunMode::MayGoOn } else { RunMode::TellsAnswer }
    }

    fn key(&self) -> String {
        match &self.assignment {
            Assignment::Set(set) => set.key(&self.class),
            Assignment::Task(task) if self.is_compact => format!("question:{}", task.id()),
            // The same questions under another title, or for another class, are other work.
            Assignment::Task(task) => {
                let set_as = format!("{}\n{}", task.title.write(), task.class.write());
                format!("task:{}:{}", task.id(), HEXLOWER.encode(&checksum(set_as.as_bytes())))
            }
        }
    }

    /// In a task everyone gets the same replies to the same moves.
    fn seed(&self) -> &str {
        match &self.assignment {
            Assignment::Set(set) => &set.seed.0,
            Assignment::Task(_) => "task",
        }
    }

    fn steps(&self, _: &Progress, searches: &Searches) -> Vec<Step> {
        self.assignment.steps(searches)
    }
}
