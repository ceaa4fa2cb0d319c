//! Release e6c2836 kept a teacher's tasks and pasted text among the work. They become records.

use std::rc::Rc;

use super::{RecordKind, StoredTask, stored::StoredCodes};
use crate::model::{
    homework::{Find, Finder, LinkFinder, Task},
    settings::Query,
    store::{Area, Change, Fields, Item},
};

const DRAFT: &str = "teach:draft";
const PASTED: &str = "teach:pasted";
const EARLIER: &str = "earlier";

/// The records to save, and the keys of the work that they replace.
pub fn migrate(work: &Item) -> (Vec<Change>, Vec<String>) {
    let mut keys: Vec<String> =
        work.of_kind(EARLIER).map(|(name, _)| format!("{EARLIER}:{name}")).collect();
    keys.reverse();
    keys.extend([DRAFT, PASTED].into_iter().filter(|key| work.get(key).is_some()).map(Into::into));

    let pasted = Fields::read(work.get(PASTED).unwrap_or_default());
    let links = keys.iter().filter(|&key| key != PASTED).filter_map(|key| work.get(key));
    let own = links.filter_map(|link| Task::of_link(&Query::parse(link)));
    let drafts = LinkFinder::all(pasted.text("text"))
        .chain(own.filter(|task| *task != Task::default()))
        .zip(0..)
        .map(|(task, order)| {
            StoredTask { task, day: None, order }.put(RecordKind::Draft, Area::Browser)
        });

    let codes = Finder::all(pasted.text("text")).map(|find| match find {
        Find::Code(hand_in) => Rc::from(hand_in.short_code()),
        Find::Damaged(damaged) => Rc::from(damaged.code.replace(' ', "-")),
    });
    let codes = StoredCodes { day: None, codes: codes.collect() }.put(Area::Browser);
    (drafts.chain(codes).collect(), keys)
}
