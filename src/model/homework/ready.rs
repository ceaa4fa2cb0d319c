//! The tasks that a link can name. A name keeps its questions for good.

use crate::model::settings::ReadyTask;

/// What a ready task asks, and whom it suits.
pub struct Ready {
    pub questions: &'static str,
    pub from_age: usize,
    pub minutes: usize,
}

impl Ready {
    pub fn of(name: ReadyTask) -> Self {
        let (from_age, minutes, questions) = match name {
            ReadyTask::PAndN => (
                11,
                5,
                "outcome:row-4,outcome:row-5,outcome:row-7,move:row-6,move:row-8,side:ring-7",
            ),
            ReadyTask::Copying => {
                (11, 8, "outcome:rows-4-4,outcome:rows-6-6,move:row-10,move:rows-7-5,win:row-12")
            }
            ReadyTask::Values => (
                12,
                10,
                "value:row-4,value:row-6,value:row-9,value:rows-6-3,outcome:rows-2-4-6,outcome:rows-6-4",
            ),
            ReadyTask::Winning => (
                12,
                15,
                "move:rows-6-4,move:rows-7-6,value:rows-10-4-3,move:rows-10-4-7-6,side:rows-8-6-4,win:rows-10-7-6",
            ),
        };
        Self { questions, from_age, minutes }
    }
}
