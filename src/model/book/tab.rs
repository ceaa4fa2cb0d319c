//! The records that are one tab's alone. A reload keeps them, and no other tab can overwrite them.

use super::stored::{fields, read};
use crate::model::{
    homework::Task,
    settings::{Query, TaskClass, Value},
    store::{Area, Change, Fields, Records},
};

const EDITING: &str = "editing";
const CLASS: &str = "class";
const PROJECTING: &str = "projecting";

fn read_record(name: &str, records: &Records) -> Option<Fields> {
    read(records.get(Area::Tab, name)?)
}

fn task_in(fields: &Fields) -> Option<Task> {
    Task::of_link(&Query::parse(fields.text("link")))
}

/// The task in the builder.
#[derive(Clone, Debug, Default)]
pub struct Editing {
    pub task: Task,
    /// Its draft was made by an edit in this tab, so the next edit may replace that.
    pub owns_draft: bool,
}

impl Editing {
    pub fn read(records: &Records) -> Option<Self> {
        let fields = read_record(EDITING, records)?;
        Some(Self {
            task: task_in(&fields)?,
            owns_draft: fields.get("owns-draft").unwrap_or(false),
        })
    }

    pub fn put(&self) -> Change {
        let fields = fields().with("owns-draft", self.owns_draft).with("link", self.task.link());
        Change::put(Area::Tab, EDITING, fields.to_string())
    }
}

/// Whom the ready tasks are set to.
pub struct ChosenClass(pub Option<TaskClass>);

impl ChosenClass {
    pub fn read(records: &Records) -> Self {
        let name = read_record(CLASS, records).map(|fields| TaskClass(fields.text("name").into()));
        Self(name.filter(|it| !it.0.is_empty()))
    }

    pub fn put(&self) -> Change {
        Change::put(Area::Tab, CLASS, fields().with("name", self.0.write()).to_string())
    }
}

/// What is on the projector.
#[derive(Clone, Debug)]
pub struct Projecting {
    pub task: Task,
    /// The numbers of the questions that are shown, in their order, from 1.
    pub numbers: Vec<usize>,
    /// For each of those, the percentage of a class that got it right, if that is known.
    pub right: Vec<usize>,
    /// Which of those is showing, from 0.
    pub at: usize,
}

impl Projecting {
    pub fn whole(task: Task) -> Self {
        Self { numbers: (1..=task.questions.len()).collect(), task, right: Vec::new(), at: 0 }
    }

    pub fn read(records: &Records) -> Option<Self> {
        let fields = read_record(PROJECTING, records)?;
        let list = |name| fields.text(name).split(' ').filter_map(|it| it.parse().ok()).collect();
        let (numbers, right) = (list("numbers"), list("right"));
        Some(Self { task: task_in(&fields)?, numbers, right, at: fields.get("at")? })
    }

    pub fn put(&self) -> Change {
        let list = |all: &[usize]| all.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let fields = fields()
            .with("numbers", list(&self.numbers))
            .with("right", list(&self.right))
            .with("at", self.at)
            .with("link", self.task.link());
        Change::put(Area::Tab, PROJECTING, fields.to_string())
    }
}
