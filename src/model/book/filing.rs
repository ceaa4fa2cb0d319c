//! Which page of the mark book each hand-in goes on.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use time::Date;

use super::StoredTask;
use crate::engine::sorting::sort_by_key;
use crate::model::{
    homework::{Assignment, Checksum, Envelope, HandIn, Posed, Task, TaskId, WorkId},
    settings::{Choice, Lesson, Value},
    text::{Message, message},
};

/// A stored code.
#[derive(Clone, Debug)]
pub struct FiledCode {
    pub code: Rc<str>,
    pub day: Option<Date>,
    /// `None` if it cannot be read.
    pub hand_in: Option<Rc<HandIn>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PageKey {
    /// For a task that was mended, its first version. `None` for codes that cannot be read.
    work: Option<WorkId>,
    title: Option<Checksum>,
    /// In small letters with no spaces, so that `7B` and `7 b` are one class.
    class: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageSubject {
    /// A set, or each version of a task with the latest last.
    Questions(Vec<Assignment>),
    Lesson(Lesson),
    /// A task whose link has not been seen here.
    Unknown,
    Unreadable,
}

/// One piece of work, as one class did it.
#[derive(Clone, Debug)]
pub struct Page {
    pub key: PageKey,
    pub title: Message,
    /// As it was first written.
    pub class: String,
    pub subject: PageSubject,
    /// When it was set, or else first handed in.
    pub day: Option<Date>,
    /// Each code once, in the order that they came.
    pub codes: Vec<FiledCode>,
    /// The same hand-ins again, from other tabs or backups.
    pub duplicates: Vec<Rc<str>>,
}

impl Page {
    pub fn heading(&self) -> Message {
        with_class(self.title.clone(), &self.class)
    }

    pub fn hand_ins(&self) -> impl Iterator<Item = &Rc<HandIn>> {
        self.codes.iter().filter_map(|filed| filed.hand_in.as_ref())
    }
}

pub fn with_class(title: Message, class: &str) -> Message {
    if class.is_empty() { title } else { message!(marks_with_class, title, class) }
}

/// The tasks that were set, oldest first, each with the first version of itself.
#[derive(Clone, Debug, Default)]
pub struct Catalogue(Vec<Version>);

#[derive(Clone, Debug)]
struct Version {
    stored: StoredTask,
    id: TaskId,
    title: Checksum,
    first: TaskId,
}

impl Catalogue {
    pub fn new(tasks: Vec<StoredTask>) -> Self {
        let mut versions: Vec<Version> = Vec::new();
        for stored in tasks {
            let (id, title) = (stored.task.id(), stored.task.title_checksum());
            let namesakes = || versions.iter().rev().filter(|it| it.title == title);
            let earlier = namesakes()
                .find(|it| it.id == id)
                .or_else(|| namesakes().find(|it| is_mended(&it.stored.task, &stored.task)));
            versions.push(Version { first: earlier.map_or(id, |it| it.first), stored, id, title });
        }
        Self(versions)
    }

    /// Whether it has these questions, under this title if one is given.
    pub fn knows(&self, id: TaskId, title: Option<Checksum>) -> bool {
        self.0.iter().any(|it| it.id == id && title.is_none_or(|title| title == it.title))
    }

    pub fn key_of_task(&self, task: &Task) -> PageKey {
        self.key(&WorkId::Task(task.id()), &Envelope::of_task(task))
    }

    pub fn key(&self, work: &WorkId, Envelope { title, class, .. }: &Envelope) -> PageKey {
        let (mut work, mut title) = (work.clone(), *title);
        if let WorkId::Task(id) = &mut work {
            // A code of version 1 names no title, and goes with the first that these questions had.
            let is_meant = |it: &&Version| it.id == *id && title.is_none_or(|sum| sum == it.title);
            if let Some(version) = self.0.iter().find(is_meant) {
                (*id, title) = (version.first, Some(version.title));
            }
        }
        PageKey { work: Some(work), title, class: folded(class) }
    }

    /// The tasks that were set for this page.
    pub fn tasks_of(&self, key: &PageKey) -> impl Iterator<Item = &StoredTask> {
        self.0.iter().map(|it| &it.stored).filter(|it| self.key_of_task(&it.task) == *key)
    }

    /// The latest first. `codes` are in the order that they came.
    pub fn pages<'a>(&self, codes: impl Iterator<Item = &'a FiledCode>) -> Vec<Page> {
        let (mut pages, mut places) = (Vec::new(), HashMap::new());
        let mut place = |key: PageKey, class: &str, day, pages: &mut Vec<Page>| {
            *places.entry(key.clone()).or_insert_with(|| {
                let (title, subject) = (message!(marks_unreadable), PageSubject::Unreadable);
                let (class, codes, duplicates) = (class.into(), Vec::new(), Vec::new());
                pages.push(Page { key, title, class, subject, day, codes, duplicates });
                pages.len() - 1
            })
        };
        for Version { stored, .. } in &self.0 {
            place(
                self.key_of_task(&stored.task),
                &stored.task.class.write(),
                stored.day,
                &mut pages,
            );
        }
        let mut seen = HashSet::new();
        for filed in codes {
            let hand_in = filed.hand_in.as_deref();
            let key = hand_in.map(|it| self.key(&it.work, &it.envelope)).unwrap_or_default();
            let class = hand_in.map_or("", |it| &it.envelope.class);
            let index = place(key, class, filed.day, &mut pages);
            // The same answers may come as version 1 and as version 2.
            let answers =
                hand_in.map(|it| (&it.work, &it.name, it.attempt, &it.tries, it.envelope.pupil));
            match seen.insert((index, answers.ok_or(&filed.code))) {
                true => pages[index].codes.push(filed.clone()),
                false => pages[index].duplicates.push(filed.code.clone()),
            }
        }
        pages.iter_mut().for_each(|page| self.describe(page));
        sort_by_key(&mut pages, |page| page.day);
        pages.reverse();
        pages
    }

    fn describe(&self, page: &mut Page) {
        let described = match &page.key.work {
            None => return,
            Some(WorkId::Task(_)) => self.versions(page),
            Some(WorkId::Lesson(name)) => {
                Lesson::read(name).ok().map(|lesson| (lesson.label(), PageSubject::Lesson(lesson)))
            }
            Some(work) => work
                .set()
                .map(Assignment::Set)
                .map(|set| (set.heading(), PageSubject::Questions(vec![set]))),
        };
        (page.title, page.subject) =
            described.unwrap_or((message!(marks_unknown), PageSubject::Unknown));
    }

    fn versions(&self, page: &Page) -> Option<(Message, PageSubject)> {
        let answered: HashSet<&WorkId> = page.hand_ins().map(|it| &it.work).collect();
        let is_set = |it: &Version| {
            Some(it.title) == page.key.title
                && page.key.work == Some(WorkId::Task(it.first))
                && folded(&it.stored.task.class.write()) == page.key.class
        };
        let mut seen = HashSet::new();
        let versions =
            self.0.iter().filter(|it| is_set(it) || answered.contains(&WorkId::Task(it.id)));
        let mut tasks: Vec<_> = versions.rev().filter(|it| seen.insert(it.id)).collect();
        tasks.reverse();
        let named = self.0.iter().find(|it| Some(it.title) == page.key.title);
        let title = named.map_or(message!(marks_other_title), |it| it.stored.task.heading());
        let tasks: Vec<_> =
            tasks.iter().map(|it| Assignment::Task(it.stored.task.clone())).collect();
        (!tasks.is_empty()).then_some((title, PageSubject::Questions(tasks)))
    }
}

fn folded(class: &str) -> String {
    class.to_lowercase().split_whitespace().collect()
}

/// Whether two tasks of one title differ in only one question, or a quarter of them. With no title
/// to go by, a question that was replaced must keep its board or what it asks.
fn is_mended(before: &Task, after: &Task) -> bool {
    let lacking = |one: &Task, other: &Task| -> Vec<Posed> {
        one.questions.iter().copied().filter(|it| !other.questions.contains(it)).collect()
    };
    let (gone, new) = (lacking(before, after), lacking(after, before));
    let kept = (before.questions.len() - gone.len()).min(after.questions.len() - new.len());
    let length = before.questions.len().max(after.questions.len());
    let are_alike =
        gone.iter().zip(&new).all(|(it, other)| it.kind == other.kind || it.board == other.board);
    before.rules == after.rules
        && kept > 0
        && length - kept <= (length / 4).max(1)
        && (are_alike || after.title.is_some())
}
