//! What the mark book shows.

use std::rc::Rc;

use time::Date;

use super::{Deletion, Marks, ReportScreen, Table};
use crate::model::{
    activity::{ActivityScreen, Context, ProjectorScreen},
    book::{Backup, PageKey, WhoseComputer},
    settings::Home,
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq)]
pub enum MarksScreen {
    Book(Box<BookScreen>),
    Projector(Box<ProjectorScreen>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BookScreen {
    pub pages: Vec<PageCard>,
    pub report: ReportScreen,
    pub can_undo: bool,
    /// The open page's, or why there is none.
    pub heading: Message,
    /// `None` while the page is being marked.
    pub table: Option<Rc<Table>>,
    pub shown_rows: usize,
    pub storage: Storage,
    /// Why to save a backup now.
    pub backup_reason: Option<Message>,
    /// The question before a deletion, while it is being asked.
    pub asked: Option<(Deletion, Message)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageCard {
    pub key: PageKey,
    pub title: Message,
    pub class: String,
    pub day: Option<Date>,
    pub count: Message,
    pub is_open: bool,
}

/// How long the marks will last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Storage {
    Kept(WhoseComputer),
    /// The browser would not save some of them.
    Full,
    /// A tag keeps nothing.
    None,
}

impl ActivityScreen for MarksScreen {
    type Of = Marks;

    fn new(marks: &Marks, context: &Context) -> Self {
        match marks.is_projecting.then(|| marks.projector.screen(context)).flatten() {
            Some(projector) => Self::Projector(Box::new(projector)),
            None => Self::Book(Box::new(book_screen(marks, context))),
        }
    }
}

fn book_screen(marks: &Marks, context: &Context) -> BookScreen {
    let (records, open) = (context.stored.records(), marks.page());
    let pages = marks.book.pages().iter().map(|page| PageCard {
        key: page.key.clone(),
        title: page.title.clone(),
        class: page.class.clone(),
        day: page.day,
        count: message!(marks_count, count = page.codes.len()),
        is_open: open.is_some_and(|open| open.key == page.key),
    });
    let storage = match context.presentation.home {
        Home::Page if records.has_unsaved() => Storage::Full,
        Home::Page => Storage::Kept(WhoseComputer::of(records)),
        Home::Course | Home::Tag => Storage::None,
    };
    let hand_ins: usize = marks.book.pages().iter().map(|page| page.codes.len()).sum();
    let mut report = match &marks.last_action {
        _ if !marks.intakes.is_empty() => ReportScreen::saying(message!(marks_reading)),
        Some(last_action) => ReportScreen::of(last_action),
        None => ReportScreen::default(),
    };
    report.damaged.extend(marks.book.has_unreadable_record().then(|| message!(marks_left_alone)));
    let question = match marks.asked {
        Some(Deletion::Page) => open.map(|page| {
            message!(marks_delete_page_question, title = page.heading(), count = page.codes.len())
        }),
        _ => Some(message!(marks_delete_question, count = hand_ins)),
    };
    BookScreen {
        pages: pages.collect(),
        report,
        can_undo: !marks.undos.is_empty() && marks.intakes.is_empty(),
        heading: match (open, marks.book.is_read()) {
            (Some(page), _) => page.heading(),
            (None, true) => message!(marks_empty),
            (None, false) => message!(marks_reading),
        },
        table: marks.table().cloned(),
        shown_rows: marks.shown_rows(),
        backup_reason: (storage == Storage::Kept(WhoseComputer::OwnComputer)
            && Backup::is_due(records))
        .then(|| message!(backup_due)),
        storage,
        asked: marks.asked.zip(question),
    }
}
