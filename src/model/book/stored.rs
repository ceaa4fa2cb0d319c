//! The formats of the records. docs/reference.md lists them.

use std::rc::Rc;

use crc::{CRC_64_XZ, Crc};
use strum::{EnumString, IntoStaticStr};
use time::Date;

use crate::engine::sorting::sort_by_key;
use crate::model::{
    homework::Task,
    settings::{Query, date},
    store::{Area, Change, Fields, Records, StoredRecord},
};

const VERSION: &str = "1";
/// A record of codes is read in one step, so it is kept short.
const MOST_CODE_BYTES: usize = 8_000;

/// The first word of a record's name. The rest is a digest of what it holds, so the same record
/// has the same name in every tab and every backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecordKind {
    /// A task as its pupils got it.
    Task,
    /// A task as it stood in the builder.
    Draft,
    Codes,
}

impl RecordKind {
    pub fn of(name: &str) -> Option<Self> {
        name.split_once(':')?.0.parse().ok()
    }

    pub fn records(self, records: &Records) -> impl Iterator<Item = StoredRecord<'_>> {
        records.iter().filter(move |record| Self::of(record.name) == Some(self))
    }

    fn name(self, content: &str) -> String {
        format!("{}:{}", <&str>::from(self), digest(content))
    }

    pub fn name_of(self, task: &Task) -> String {
        self.name(&task.link().to_string())
    }
}

pub fn digest(text: &str) -> String {
    static CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    format!("{:016x}", CRC.checksum(text.as_bytes()))
}

/// What every record begins with.
pub fn fields() -> Fields {
    Fields::default().with("version", VERSION)
}

/// `None` for a record that is damaged, or from a newer release.
pub fn read(text: &str) -> Option<Fields> {
    Some(Fields::read(text)).filter(|fields| fields.text("version") == VERSION)
}

fn dated(day: Option<Date>) -> Fields {
    fields().with("date", day.map(|day| day.to_string()).unwrap_or_default())
}

fn day(fields: &Fields) -> Option<Date> {
    let mut numbers = fields.text("date").split('-').map(|number| number.parse().ok());
    date(numbers.next()??, numbers.next()??, numbers.next()??)
}

#[derive(Clone, Debug)]
pub struct StoredTask {
    pub task: Task,
    pub day: Option<Date>,
    /// Tells which of two on one day came later.
    pub order: u32,
}

impl StoredTask {
    /// One that comes after all that are stored.
    pub fn newest(task: Task, day: Option<Date>, records: &Records) -> Self {
        let stored = RecordKind::Task.records(records).chain(RecordKind::Draft.records(records));
        let latest = stored.filter_map(|record| read(record.text)?.get::<u32>("order")).max();
        Self { task, day, order: latest.unwrap_or(0).saturating_add(1) }
    }

    /// What files those of the tasks that are not yet in the book.
    pub fn filing(tasks: &[Task], day: Option<Date>, area: Area, records: &Records) -> Vec<Change> {
        let Self { order, .. } = Self::newest(Task::default(), day, records);
        let put = |(task, later): (&Task, u32)| {
            Self { task: task.clone(), day, order: order.saturating_add(later) }
                .put(RecordKind::Task, area)
        };
        tasks.iter().zip(0..).map(put).filter(|change| !records.has(&change.name)).collect()
    }

    pub fn read(text: &str) -> Option<Self> {
        let fields = read(text)?;
        let task = Task::of_link(&Query::parse(fields.text("link")))?;
        Some(Self { task, day: day(&fields), order: fields.get("order").unwrap_or(0) })
    }

    pub fn put(&self, kind: RecordKind, area: Area) -> Change {
        let fields = dated(self.day).with("order", self.order).with("link", self.task.link());
        Change::put(area, kind.name_of(&self.task), fields.to_string())
    }
}

/// The oldest first.
pub fn tasks(kind: RecordKind, records: &Records) -> Vec<StoredTask> {
    let mut tasks: Vec<_> =
        kind.records(records).filter_map(|record| StoredTask::read(record.text)).collect();
    sort_by_key(&mut tasks, |it| (it.day, it.order));
    tasks
}

/// Codes that came on one day. Each is a short code, or what was left of a damaged one.
pub struct StoredCodes {
    pub day: Option<Date>,
    pub codes: Vec<Rc<str>>,
}

impl StoredCodes {
    pub fn read(text: &str) -> Option<Self> {
        let fields = read(text)?;
        let codes = fields.text("codes").split_whitespace().map(Into::into).collect();
        Some(Self { day: day(&fields), codes })
    }

    pub fn put(&self, area: Area) -> Vec<Change> {
        let mut batches: Vec<String> = Vec::new();
        for code in &self.codes {
            match batches.last_mut().filter(|batch| batch.len() < MOST_CODE_BYTES) {
                Some(batch) => batch.extend([" ", code]),
                None => batches.push(code.to_string()),
            }
        }
        let put = |batch| {
            let text = dated(self.day).with("codes", batch).to_string();
            Change::put(area, RecordKind::Codes.name(&text), text)
        };
        batches.into_iter().map(put).collect()
    }
}
