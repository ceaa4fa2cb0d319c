//! Tasks to start from: those of the lesson plans, and a teacher's own earlier ones.

use crate::engine::sorting::sort_by_key;
use crate::model::{
    activity::{Context, Outbox},
    book::{Editing, RecordKind, StoredTask, WhoseComputer, tasks},
    homework::Task,
    settings::{Query, Setting, TaskTitle},
    store::Change,
    text::message,
};

/// docs/teaching.md says which plan each follows.
const READY: [(&str, &str); 4] = [
    ("p-and-n", "outcome:row-4,outcome:row-5,outcome:row-7,move:row-6,move:row-8,side:ring-7"),
    ("copying", "outcome:rows-4-4,outcome:rows-6-6,move:row-10,move:rows-7-5,win:row-12"),
    (
        "values",
        "value:row-4,value:row-6,value:row-9,value:rows-6-3,outcome:rows-2-4-6,outcome:rows-6-4",
    ),
    (
        "winning",
        "move:rows-6-4,move:rows-7-6,value:rows-10-4-3,move:rows-10-4-7-6,side:rows-8-6-4,win:rows-10-7-6",
    ),
];

pub fn ready(context: &Context) -> impl Iterator<Item = Task> {
    READY.into_iter().filter_map(|(name, questions)| {
        let task = Task::of_link(&Query::from_iter([(Setting::Task, questions.into())]))?;
        let title = context.presentation.language().say_unmarked(&message!(teach_ready, name));
        Some(Task { title: Some(TaskTitle(title)), ..task })
    })
}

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
