//! Whose computer this is, which decides how long names and marks are kept.

use super::stored::{RecordKind, fields};
use crate::model::store::{Area, Change, Records, StoredRecord};

const OWN: &str = "own-computer";
const SHARED: &str = "shared-computer";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhoseComputer {
    Unasked,
    OwnComputer,
    SharedComputer,
}

impl WhoseComputer {
    pub fn of(records: &Records) -> Self {
        match (records.get(Area::Browser, OWN), records.get(Area::Tab, SHARED)) {
            (Some(_), _) => Self::OwnComputer,
            (None, Some(_)) => Self::SharedComputer,
            (None, None) => Self::Unasked,
        }
    }

    /// Where a new record goes. Tasks name nobody, so they need not wait for the answer.
    pub fn area(self, kind: RecordKind) -> Area {
        match (self, kind) {
            (Self::SharedComputer, _) | (Self::Unasked, RecordKind::Codes) => Area::Tab,
            _ => Area::Browser,
        }
    }

    /// Whether this tab still holds records that are to be kept, as when another tab got the answer.
    pub fn is_behind(records: &Records) -> bool {
        let is_in_tab = |record: StoredRecord| {
            record.area == Area::Tab && RecordKind::of(record.name).is_some()
        };
        Self::of(records) == Self::OwnComputer && records.iter().any(is_in_tab)
    }

    /// Keeps the answer, and moves the records that it is about. Each is saved in its new place
    /// before any leaves its old one.
    pub fn answer(is_own: bool, records: &Records) -> Vec<Change> {
        let (area, answer) = if is_own { (Area::Browser, OWN) } else { (Area::Tab, SHARED) };
        let must_move = |record: &StoredRecord| {
            record.area != area
                && RecordKind::of(record.name).is_some_and(|it| is_own || it == RecordKind::Codes)
        };
        let moving = || records.iter().filter(must_move);
        [Change::put(area, answer, fields().to_string())]
            .into_iter()
            .chain(moving().map(|record| Change::put(area, record.name, record.text.clone())))
            .chain(moving().map(|record| Change::remove(record.area, record.name)))
            .collect()
    }
}
