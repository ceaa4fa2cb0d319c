use super::{Set, Task, WorkId};
use crate::{
    engine::{Rules, Searches},
    model::{
        question::Step,
        settings::Choice,
        text::{Message, message},
    },
};

/// Questions to be answered and handed in. Every one of them has an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Assignment {
    Set(Set),
    Task(Task),
}

impl Assignment {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Set(set) => set.rules,
            Self::Task(task) => task.rules,
        }
    }

    pub fn steps(&self, searches: &Searches) -> Vec<Step> {
        match self {
            Self::Set(set) => set.steps(searches),
            Self::Task(task) => task.steps(),
        }
    }

    pub fn work(&self) -> WorkId {
        match self {
            Self::Set(set) => WorkId::of_set(set),
            Self::Task(task) => WorkId::Task(task.id()),
        }
    }

    /// What a teacher knows it by.
    pub fn heading(&self) -> Message {
        match self {
            Self::Set(Set { level, number, seed, .. }) => {
                message!(
                    worksheet_source,
                    level = level.number(),
                    set = number.0,
                    seed = seed.0.as_str()
                )
            }
            Self::Task(task) => task.heading(),
        }
    }
}
