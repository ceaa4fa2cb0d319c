//! What the mark book says about the last thing that was done to it.

use std::rc::Rc;

use crate::{
    engine::notation::text::excerpt,
    model::{
        book::PasteReport,
        homework::{Damaged, MOST_PASTED_BYTES},
        text::{Message, message},
    },
};

const MOST_LISTED: usize = 100;

/// The last paste, deletion or undo.
#[derive(Clone, Debug)]
pub enum LastAction {
    Pasted(Rc<PasteReport>),
    TooLong,
    /// The page with this heading.
    Deleted(Message),
    Undone,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReportScreen {
    pub headline: Message,
    pub detail: Message,
    /// Each damaged code, with the words before it.
    pub damaged: Vec<Message>,
}

impl ReportScreen {
    pub fn saying(headline: Message) -> Self {
        Self { headline, ..Self::default() }
    }

    pub(super) fn of(last_action: &LastAction) -> Self {
        match last_action {
            LastAction::Pasted(report) => Self::of_paste(report),
            LastAction::TooLong => {
                Self::saying(message!(marks_too_long, most = MOST_PASTED_BYTES / 1_000_000))
            }
            LastAction::Deleted(title) => {
                Self::saying(message!(marks_deleted, title = title.clone()))
            }
            LastAction::Undone => Self::saying(message!(marks_undone)),
        }
    }

    fn of_paste(PasteReport { added, known, damaged, tasks, .. }: &PasteReport) -> Self {
        let headline = match (*added, known + damaged.len() + tasks.len()) {
            (0, 0) => message!(marks_nothing_found),
            (0, _) => Message::default(),
            (count, _) => message!(marks_added, count),
        };
        let titles: Vec<Message> = tasks.iter().take(3).map(|task| task.heading()).collect();
        let detail = Message::default()
            .then((*known > 0).then(|| message!(marks_known, count = *known)))
            .then((!titles.is_empty()).then(|| message!(marks_links, titles)))
            .then((!damaged.is_empty()).then(|| message!(marks_damaged, count = damaged.len())));
        let unlisted = damaged.len().saturating_sub(MOST_LISTED);
        let more = (unlisted > 0).then(|| message!(marks_more_damaged, count = unlisted));
        Self {
            headline,
            detail,
            damaged: damaged.iter().take(MOST_LISTED).map(line).chain(more).collect(),
        }
    }
}

fn line(Damaged { code, before, is_newer }: &Damaged) -> Message {
    let (code, before) = (excerpt(code), before.as_str());
    let placed = match before.is_empty() {
        true => message!(marks_damaged_alone, code),
        false => message!(marks_damaged_after, code, before),
    };
    placed.then(is_newer.then(|| message!(marks_newer)))
}
