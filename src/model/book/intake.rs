//! Takes the hand-ins and the tasks out of pasted text. Nothing else of it is kept.

use std::{collections::HashSet, rc::Rc};

use time::Date;

use super::{Book, RecordKind, StoredTask, WhoseComputer, stored::StoredCodes};
use crate::{
    engine::{Budget, MayWait, Searches},
    model::{
        homework::{Damaged, Find, Finder, HandIn, LinkFinder, Task},
        store::{Change, Records},
    },
};

/// What one paste held.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PasteReport {
    pub added: usize,
    pub known: usize,
    pub damaged: Vec<Damaged>,
    /// Those whose links were in it.
    pub tasks: Vec<Task>,
    /// The last that was added, or else the last that was found.
    pub latest: Option<HandIn>,
}

/// One text, part-way through being read.
#[derive(Clone, Debug, Default)]
pub struct Intake {
    text: String,
    finder: Finder,
    links: LinkFinder,
    /// Found, and waiting for the engine to say which questions have an answer.
    unchecked: Option<Task>,
    codes: Vec<Rc<str>>,
    seen: HashSet<Rc<str>>,
    report: PasteReport,
}

impl Intake {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// Reads on. `book` must have followed the records.
    pub fn read(&mut self, book: &Book, searches: &Searches, budget: &mut Budget) -> MayWait {
        while let Some(find) = self.finder.next(&self.text, budget)? {
            match find {
                Find::Code(hand_in) => self.take(hand_in, book),
                Find::Damaged(damaged) => self.report.damaged.push(damaged),
            }
        }
        loop {
            if self.unchecked.is_none() {
                self.unchecked = self.links.next(&self.text, budget)?;
            }
            let Some(task) = &self.unchecked else { return Ok(()) };
            let task = task.answerable(searches, budget)?;
            self.unchecked = None;
            if !task.questions.is_empty() && !self.report.tasks.contains(&task) {
                self.report.tasks.push(task);
            }
        }
    }

    /// Once it has all been read: what it held, and the new records.
    pub fn finish(self, today: Option<Date>, records: &Records) -> (PasteReport, Vec<Change>) {
        let keeping = WhoseComputer::of(records);
        let tasks =
            StoredTask::filing(&self.report.tasks, today, keeping.area(RecordKind::Task), records);
        let codes =
            StoredCodes { day: today, codes: self.codes }.put(keeping.area(RecordKind::Codes));
        (self.report, [tasks, codes].concat())
    }

    fn take(&mut self, hand_in: HandIn, book: &Book) {
        let code: Rc<str> = hand_in.short_code().into();
        let is_new = !book.has(&code) && self.seen.insert(code.clone());
        if is_new {
            self.codes.push(code);
            self.report.added += 1;
        } else {
            self.report.known += 1;
        }
        if is_new || self.report.added == 0 {
            self.report.latest = Some(hand_in);
        }
    }
}
