//! A teacher's own tasks, as they are stored.

use crate::engine::sorting::sort_by_key;
use crate::model::{
    activity::{Context, Outbox},
    book::{Editing, RecordKind, StoredTask, WhoseComputer, tasks},
    homework::Task,
    store::Change,
};

/// Every draft and every task that was set, once each, the latest first.
pub fn earlier(context: &Context) -> Vec<Task> {
    let records = context.stored.records();
    let mut stored = [tasks(RecordKind::Draft, records), tasks(RecordKind::Task, records)].concat();
    sort_by_key(&mut stored, |it| (it.day, it.order));
    let mut seen = std::collections::HashSet::new();
    let latest_first = stored.into_iter().rev().map(|it| it.task);
    latest_first.filter(|task| seen.insert(task.link().to_string())).collect()
}

/// This tab's task. A new tab begins with the latest draft of any tab.
pub fn stored_draft(context: &Context) -> Option<Task> {
    let records = context.stored.records();
    let own = Editing::read(records).map(|editing| editing.task);
    own.or_else(|| Some(tasks(RecordKind::Draft, records).pop()?.task))
}

/// It takes the place of the last draft only if this tab made that, and has not left it for another.
pub fn keep_draft(task: &Task, has_left_last: bool, context: &Context, outbox: &mut Outbox) {
    let records = context.stored.records();
    let area = WhoseComputer::of(records).area(RecordKind::Draft);
    let (last, name) =
        (Editing::read(records).unwrap_or_default(), RecordKind::Draft.name_of(task));
    let is_unchanged = last.task == *task;
    let owns_draft =
        if is_unchanged { last.owns_draft } else { !has_left_last && !records.has(&name) };
    let stored = StoredTask::newest(task.clone(), context.today, records);
    let changes = [
        Some(Editing { task: task.clone(), owns_draft }.put()),
        (!task.questions.is_empty()).then(|| stored.put(RecordKind::Draft, area)),
        (last.owns_draft && !has_left_last && !is_unchanged)
            .then(|| Change::remove(area, RecordKind::Draft.name_of(&last.task))),
    ];
    outbox.change_records(changes.into_iter().flatten().collect());
}

/// Gives the task its page in the mark book.
pub fn keep_as_set(task: Task, context: &Context, outbox: &mut Outbox) {
    let records = context.stored.records();
    let area = WhoseComputer::of(records).area(RecordKind::Task);
    let changes = StoredTask::filing(&[task], context.today, area, records);
    outbox.change_records(changes);
}
