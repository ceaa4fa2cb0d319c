//! Questions that a teacher chose.

use std::fmt;

use crc::{CRC_24_OPENPGP, Crc};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Posed, QuestionList, Ready};
use crate::{
    engine::{Budget, MayWait, Rules, Searches},
    model::{
        question::{Step, Terms},
        settings::{
            Choice, Problem, Query, ReadyTask, Route, Setting, TaskClass, TaskRoute, TaskText,
            TaskTitle, Value, View,
        },
        text::{Message, message},
    },
};

/// Three bytes that tell one text from another.
pub type Checksum = [u8; 3];

pub fn checksum(bytes: &[u8]) -> Checksum {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_24_OPENPGP);
    let [_, sum @ ..] = CRC.checksum(bytes).to_be_bytes();
    sum
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Task {
    pub title: Option<TaskTitle>,
    pub class: Option<TaskClass>,
    pub rules: Rules,
    pub questions: Vec<Posed>,
}

/// The checksum of a task's rules and questions, which are all that marking needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TaskId(Checksum);

impl fmt::Display for TaskId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&data_encoding::HEXLOWER.encode(&self.0))
    }
}

/// A task as a link gives it, before the engine has looked at its questions.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenTask {
    pub title: Option<TaskTitle>,
    pub class: Option<TaskClass>,
    pub rules: Rules,
    /// Or why the whole list is refused.
    pub questions: Result<QuestionList, Message>,
}

impl WrittenTask {
    pub fn new(TaskRoute { questions, title, class, game, ending }: TaskRoute) -> Self {
        let rules = Rules::new(game.unwrap_or_default(), ending.unwrap_or_default());
        Self { title, class, rules, questions: QuestionList::read(&questions.write()) }
    }

    /// `None` if its rules cannot be read. A bad title or class is left out.
    pub fn of_link(link: &Query) -> Option<Self> {
        use Setting::{Ending, Game, TaskEnding, TaskGame};
        let (route, problems) = Route::read(link);
        let is_fatal = |it: &Problem| matches!(it.setting, Game | Ending | TaskGame | TaskEnding);
        (!problems.iter().any(is_fatal)).then(|| Self::new(route.task))
    }

    /// Each question, or why it cannot be read.
    pub fn listed(&self) -> &[Result<Posed, Message>] {
        self.questions.as_ref().map_or(&[], |list| &list.0)
    }

    /// The questions that can be read, and what is wrong with each other one.
    pub fn readable(&self) -> (Task, Message) {
        self.sorted(self.listed().into())
    }

    /// The same, for those that have an answer too.
    pub fn answerable(&self, searches: &Searches, budget: &mut Budget) -> MayWait<(Task, Message)> {
        let judged = self.listed().iter().map(|read| match read {
            Ok(posed) => Ok(posed.answer(self.rules, searches, budget)?.map(|_| *posed)),
            Err(cause) => Ok(Err(cause.clone())),
        });
        Ok(self.sorted(judged.collect::<Result<_, _>>()?))
    }

    fn sorted(&self, questions: Vec<Result<Posed, Message>>) -> (Task, Message) {
        let named = (1usize..).zip(&questions).filter_map(|(number, read)| {
            Some(message!(error_bad_question, number).then(read.clone().err()?))
        });
        let refusal =
            self.questions.clone().err().map(|it| Problem::naming(Setting::Task, it).message);
        let faults = refusal.into_iter().chain(named).collect();
        let questions = questions.into_iter().flatten().collect();
        let (title, class) = (self.title.clone(), self.class.clone());
        (Task { title, class, rules: self.rules, questions }, faults)
    }
}

impl Task {
    /// With the questions that can be read.
    pub fn of_link(link: &Query) -> Option<Self> {
        Some(WrittenTask::of_link(link)?.readable().0)
    }

    /// It has no title, so that its hand-ins in every language are filed together.
    pub fn ready(name: ReadyTask) -> Self {
        let read = QuestionList::read(Ready::of(name).questions).unwrap_or_default();
        Self { questions: read.0.into_iter().flatten().collect(), ..Self::default() }
    }

    /// The ready task that has the same rules and questions.
    pub fn ready_name(&self) -> Option<ReadyTask> {
        let written = QuestionList::of(&self.questions).write();
        let is_it = |&name: &ReadyTask| Ready::of(name).questions == written;
        ReadyTask::VARIANTS.iter().copied().find(is_it).filter(|_| self.rules == Rules::default())
    }

    /// The route that gives it to a pupil.
    pub fn route(&self) -> Route {
        let Self { title, class, rules, questions } = self.clone();
        let (game, ending) = (Some(rules.game), Some(rules.ending));
        let text =
            self.ready_name().map_or_else(|| QuestionList::of(&questions).write(), |it| it.write());
        let questions = Some(TaskText(text)).filter(|it| !it.0.is_empty());
        let task = TaskRoute { questions, title, class, game, ending };
        Route { task, ..Route::of(View::Practice, rules) }
    }

    /// As the mark book stores it.
    pub fn link(&self) -> Query {
        self.route().write().without(&[Setting::View])
    }

    /// Hand-in codes depend on it, so it never changes.
    pub fn id(&self) -> TaskId {
        let questions = self.questions.iter().map(|it| format!(" {}:{}", it.kind.name(), it.board));
        let rules = format!("{} {}", self.rules.game.write(), self.rules.ending.write());
        TaskId(checksum(questions.fold(rules, |text, question| text + &question).as_bytes()))
    }

    /// Hand-in codes carry it in place of the title.
    pub fn title_checksum(&self) -> Checksum {
        checksum(self.title.write().as_bytes())
    }

    pub fn heading(&self) -> Message {
        match &self.title {
            Some(TaskTitle(title)) => Message::verbatim(title),
            None => self.ready_name().map_or(message!(task_untitled), ReadyTask::label),
        }
    }

    /// Whether its heading tells it from other tasks.
    pub fn has_name(&self) -> bool {
        self.title.is_some() || self.ready_name().is_some()
    }

    /// What pupils get: the questions that have an answer.
    pub fn answerable(&self, searches: &Searches, budget: &mut Budget) -> MayWait<Self> {
        let mut task = Self { questions: Vec::new(), ..self.clone() };
        for &posed in &self.questions {
            task.questions
                .extend(posed.answer(self.rules, searches, budget)?.is_ok().then_some(posed));
        }
        Ok(task)
    }

    /// Feedback uses P and N, or values, only if the task itself asks about them.
    pub fn steps(&self) -> Vec<Step> {
        let terms =
            self.questions.iter().map(|posed| posed.kind.terms()).max().unwrap_or(Terms::Plain);
        self.questions.iter().map(|posed| posed.step(self.rules, terms)).collect()
    }
}
