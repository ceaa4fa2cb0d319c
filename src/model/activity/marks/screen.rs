//! What the mark book shows.

use std::rc::Rc;

use time::Date;

use super::{Deletion, Marks, ReportScreen, Table};
use crate::model::{
    activity::{Context, Dialog, ProjectorScreen},
    book::{Backup, Keeping, PageKey},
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
    Kept(Keeping),
    /// The browser would not save some of them.
    Full,
    /// A tag keeps nothing.
    None,
}

impl Marks {
    pub fn screen(&self, dialog: Option<Dialog>, context: &Context) -> MarksScreen {
        let is_projected = dialog == Some(Dialog::Projector);
        match is_projected.then(|| self.projector.screen(None, context)).flatten() {
            Some(projector) => MarksScreen::Projector(Box::new(projector)),
            None => MarksScreen::Book(Box::new(self.book_screen(context))),
        }
    }

    fn book_screen(&self, context: &Context) -> BookScreen {
        let (records, open) = (context.stored.records(), self.page());
        let pages = self.book.pages().iter().map(|page| PageCard {
            key: page.key.clone(),
            title: page.title.clone(),
            class: page.class.clone(),
            day: page.day,
            count: message!(marks_count, count = page.codes.len()),
            is_open: open.is_some_and(|open| open.key == page.key),
        });
        let storage = match context.presentation.home {
            Home::Page if records.has_unsaved() => Storage::Full,
            Home::Page => Storage::Kept(Keeping::of(records)),
            Home::Course | Home::Tag => Storage::None,
        };
        let hand_ins: usize = self.book.pages().iter().map(|page| page.codes.len()).sum();
        let mut report = match &self.outcome {
            _ if !self.intakes.is_empty() => ReportScreen::saying(message!(marks_reading)),
            Some(outcome) => ReportScreen::of(outcome),
            None => ReportScreen::default(),
        };
        report
            .damaged
            .extend(self.book.has_unreadable_record().then(|| message!(marks_left_alone)));
        BookScreen {
            pages: pages.collect(),
            report,
            can_undo: !self.undos.is_empty() && self.intakes.is_empty(),
            heading: match (open, self.book.is_read()) {
                (Some(page), _) => page.heading(),
                (None, true) => message!(marks_empty),
                (None, false) => message!(marks_reading),
            },
            table: self.table().cloned(),
            shown_rows: self.shown_rows(),
            backup_reason: (storage == Storage::Kept(Keeping::OwnComputer)
                && Backup::is_due(records))
            .then(|| message!(backup_due)),
            storage,
            asked: self.asked.and_then(|asked| match asked {
                Deletion::Book => Some((asked, message!(marks_delete_question, count = hand_ins))),
                Deletion::Page => open.map(|it| {
                    (
                        asked,
                        message!(
                            marks_delete_page_question,
                            title = it.heading(),
                            count = it.codes.len()
                        ),
                    )
                }),
            }),
        }
    }
}
