//! The mark book, as the records make it. They are the truth, and this follows them in slices.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use strum::VariantArray;
use time::Date;

use super::{
    FiledCode, Page, PageKey, RecordKind, StoredTask, WhoseComputer,
    filing::Catalogue,
    stored::{StoredCodes, tasks},
};
use crate::{
    engine::{Budget, MayWait, Searches, sorting::sort_by_key},
    model::{
        homework::{HandIn, Task, WorkId},
        settings::{ReadyTask, TaskClass},
        store::{Change, Records},
    },
};

/// The pages of the mark book, worked out from its records.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// Of the records that the pages were made from.
    revision: Option<u64>,
    /// The codes of each record, by its name, so that none is read twice.
    batches: HashMap<String, Rc<[FiledCode]>>,
    codes: HashSet<Rc<str>>,
    catalogue: Catalogue,
    pages: Vec<Page>,
    has_unreadable_record: bool,
}

impl Book {
    /// The latest first.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The latest that has hand-ins, or else the latest.
    pub fn latest_page(&self) -> Option<&Page> {
        self.pages.iter().find(|page| !page.codes.is_empty()).or(self.pages.first())
    }

    /// Whether the records have been read at least once.
    pub fn is_read(&self) -> bool {
        self.revision.is_some()
    }

    /// Some record is damaged or from a newer release, and is left alone.
    pub fn has_unreadable_record(&self) -> bool {
        self.has_unreadable_record
    }

    pub(super) fn has(&self, short_code: &str) -> bool {
        self.codes.contains(short_code)
    }

    pub fn key_of(&self, hand_in: &HandIn) -> PageKey {
        self.catalogue.key(&hand_in.work, &hand_in.envelope)
    }

    pub fn key_of_task(&self, task: &Task) -> PageKey {
        self.catalogue.key_of_task(task)
    }

    /// Catches up with the records. If some hand-ins answer a ready task or a draft, it
    /// returns the changes that file that task, and must be called again once they are made.
    pub fn follow(
        &mut self,
        records: &Records,
        searches: &Searches,
        budget: &mut Budget,
    ) -> MayWait<Vec<Change>> {
        if self.revision == Some(records.revision()) {
            return Ok(Vec::new());
        }
        let mut batches = Vec::new();
        for record in RecordKind::Codes.records(records) {
            if !self.batches.contains_key(record.name) {
                budget.check()?;
                budget.spend(record.text.len() as u64 / 8);
                self.batches.insert(record.name.into(), decode(record.text));
            }
            batches.extend(self.batches.get(record.name).cloned());
        }
        sort_by_key(&mut batches, |batch| batch.first().map(|filed| filed.day));
        let codes = || batches.iter().flat_map(|batch| batch.iter());
        let set = tasks(RecordKind::Task, records);
        self.has_unreadable_record = set.len() < RecordKind::Task.records(records).count()
            || batches.iter().any(|batch| batch.is_empty());
        self.catalogue = Catalogue::new(set);
        let filing = self.file_drafts(codes(), records, searches, budget)?;
        if filing.is_empty() {
            self.pages = self.catalogue.pages(codes());
            self.codes = codes().map(|filed| filed.code.clone()).collect();
            self.revision = Some(records.revision());
        }
        Ok(filing)
    }

    /// What takes a page out. Its tasks stay among the drafts, since other pages may need them.
    pub fn removing(&self, page: &Page, records: &Records) -> Vec<Change> {
        let going: HashSet<&Rc<str>> =
            page.codes.iter().map(|filed| &filed.code).chain(&page.duplicates).collect();
        let (mut removals, mut saves) = (Vec::new(), Vec::new());
        for record in RecordKind::Codes.records(records) {
            let Some(mut batch) = StoredCodes::read(record.text) else { continue };
            if batch.codes.iter().any(|code| going.contains(code)) {
                batch.codes.retain(|code| !going.contains(code));
                removals.push(Change::remove(record.area, record.name));
                saves.extend(batch.put(record.area));
            }
        }
        for stored in self.catalogue.tasks_of(&page.key) {
            let name = RecordKind::Task.name_of(&stored.task);
            for record in records.iter().filter(|record| record.name == name) {
                removals.push(Change::remove(record.area, record.name));
                saves.push(stored.put(RecordKind::Draft, record.area));
            }
        }
        // In this order, so that it works when storage is full.
        [removals, saves].concat()
    }

    fn file_drafts<'a>(
        &mut self,
        codes: impl Iterator<Item = &'a FiledCode>,
        records: &Records,
        searches: &Searches,
        budget: &mut Budget,
    ) -> MayWait<Vec<Change>> {
        let mut wanted: HashMap<_, (&str, Option<Date>)> = HashMap::new();
        for FiledCode { day, hand_in, .. } in codes {
            if let Some(HandIn { work: WorkId::Task(id), envelope, .. }) = hand_in.as_deref() {
                wanted.entry((*id, envelope.title)).or_insert((&envelope.class, *day));
            }
        }
        wanted.retain(|&(id, title), _| !self.catalogue.knows(id, title));
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let ready = |&name| StoredTask { task: Task::ready(name), day: None, order: 0 };
        let drafts = ReadyTask::VARIANTS.iter().map(ready).chain(tasks(RecordKind::Draft, records));
        let checked = |draft: StoredTask| {
            Ok(StoredTask { task: draft.task.answerable(searches, budget)?, ..draft })
        };
        let drafts: Vec<StoredTask> = drafts.map(checked).collect::<Result<_, _>>()?;
        let area = WhoseComputer::of(records).area(RecordKind::Task);
        let file = |((id, title), (class, day)): (_, (&str, Option<Date>))| {
            let mut same = drafts.iter().filter(|it| it.task.id() == id);
            let titled = same.clone().find(|it| Some(it.task.title_checksum()) == title);
            let draft = titled.or(same.next_back().filter(|_| !self.catalogue.knows(id, None)))?;
            let class = (!class.is_empty()).then(|| TaskClass(class.into()));
            let task = Task { class, ..draft.task.clone() };
            Some(
                StoredTask { task, day: draft.day.or(day), order: draft.order }
                    .put(RecordKind::Task, area),
            )
        };
        Ok(wanted.into_iter().filter_map(file).filter(|it| !records.has(&it.name)).collect())
    }
}

/// Empty if the record cannot be read.
fn decode(text: &str) -> Rc<[FiledCode]> {
    let Some(StoredCodes { day, codes }) = StoredCodes::read(text) else { return Rc::new([]) };
    let filed =
        |code: Rc<str>| FiledCode { hand_in: HandIn::of_short_code(&code).map(Rc::new), code, day };
    codes.into_iter().map(filed).collect()
}
