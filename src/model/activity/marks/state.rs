use std::{collections::VecDeque, rc::Rc};

use super::{Table, report::LastAction};
use crate::{
    engine::{Budget, MayWait, Pending},
    model::{
        activity::{Activity, Context, Download, Outbox, Projector, ProjectorAction, Request},
        book::{
            Book, Intake, Marker, Page, PageKey, PageSubject, Projecting, RecordKind, Results,
            WhoseComputer, csv, sheet,
        },
        homework::{MOST_PASTED_BYTES, Task},
        settings::{TaskTitle, View},
        store::{Change, Records},
        text::Language,
    },
};

/// A longer table would stall the page, so it grows by this many rows at a time.
const ROWS_AT_A_TIME: usize = 40;
const MOST_PROJECTED: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub(super) book: Book,
    marker: Marker,
    /// Texts that wait to be read.
    pub(super) intakes: VecDeque<Intake>,
    /// Of the last paste, deletion or undo.
    pub(super) last_action: Option<LastAction>,
    /// Whether the page that the last paste went to has yet to be opened.
    must_turn_page: bool,
    /// For each paste and deletion, what puts the records back.
    pub(super) undos: Vec<Vec<Change>>,
    chosen: Option<PageKey>,
    /// The open page's, with the revision of the records and the language that it was made for.
    table: Option<((PageKey, u64, Language), Rc<Table>)>,
    more_rows: usize,
    /// What the teacher is being asked to confirm.
    pub(super) asked: Option<Deletion>,
    /// Its one sub-page.
    pub(super) projector: Projector,
    pub(super) is_projecting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deletion {
    /// The one that is open.
    Page,
    Book,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MarksAction {
    Paste(String),
    Undo,
    /// Whether this is the teacher's own computer.
    Keep(bool),
    Open(PageKey),
    ShowMore,
    DownloadSheet,
    DownloadCsv,
    ProjectHardest,
    Projector(ProjectorAction),
    /// Shows or hides the question that comes before a deletion.
    Confirm(Option<Deletion>),
    Delete(Deletion),
    Ask(Request),
}

impl Marks {
    pub fn update(&mut self, action: MarksAction, context: &Context, outbox: &mut Outbox) {
        let records = context.stored.records();
        if action != Request::SaveBackup.into() {
            self.asked = if let MarksAction::Confirm(asked) = action { asked } else { None };
        }
        match action {
            MarksAction::Paste(text) => self.paste(text),
            MarksAction::Undo => self.undo(records, outbox),
            MarksAction::Keep(is_own) => {
                outbox.change_records(WhoseComputer::answer(is_own, records))
            }
            MarksAction::Open(key) => (self.chosen, self.more_rows) = (Some(key), 0),
            MarksAction::ShowMore => self.more_rows += ROWS_AT_A_TIME,
            MarksAction::DownloadSheet | MarksAction::DownloadCsv => {
                let download = self.download(context, action == MarksAction::DownloadCsv);
                outbox.requests.extend(download.map(Request::download));
            }
            MarksAction::ProjectHardest => self.project_hardest(context, outbox),
            MarksAction::Projector(action) => self.projector.update(action, context, outbox),
            MarksAction::Delete(Deletion::Page) => self.delete_page(records, outbox),
            MarksAction::Confirm(Some(_)) => outbox.scroll_to_feedback(),
            MarksAction::Confirm(None) => {}
            MarksAction::Delete(Deletion::Book) => {
                *self = Self::default();
                outbox.change_records(
                    records.iter().map(|it| Change::remove(it.area, it.name)).collect(),
                );
            }
            MarksAction::Ask(request) => outbox.ask(request),
        }
    }

    /// The one that the teacher chose, or else the latest that has hand-ins.
    pub(super) fn page(&self) -> Option<&Page> {
        let chosen = self.book.pages().iter().find(|page| Some(&page.key) == self.chosen.as_ref());
        chosen.or_else(|| self.book.latest_page())
    }

    /// The open page's. It may be a moment behind the records.
    pub(super) fn table(&self) -> Option<&Rc<Table>> {
        let ((key, ..), table) = self.table.as_ref()?;
        (*key == self.page()?.key).then_some(table)
    }

    pub(super) fn shown_rows(&self) -> usize {
        ROWS_AT_A_TIME + self.more_rows
    }

    pub fn paste(&mut self, text: String) {
        match text.len() > MOST_PASTED_BYTES {
            true => self.last_action = Some(LastAction::TooLong),
            false => self.intakes.push_back(Intake::new(text)),
        }
    }

    /// Asks for the changes, and notes how to undo them.
    fn undoable(&mut self, changes: Vec<Change>, records: &Records, outbox: &mut Outbox) {
        let back = |change: &Change| Change {
            text: records.get(change.area, &change.name).cloned(),
            ..change.clone()
        };
        let undo: Vec<Change> = changes.iter().rev().map(back).collect();
        self.undos.extend((!undo.is_empty()).then_some(undo));
        outbox.change_records(changes);
    }

    /// The records may have moved since, if the teacher has said whose computer this is.
    fn undo(&mut self, records: &Records, outbox: &mut Outbox) {
        let moved = |change: Change| {
            let now = records.iter().find(|record| record.name == change.name).map(|it| it.area);
            let usual =
                RecordKind::of(&change.name).map(|kind| WhoseComputer::of(records).area(kind));
            let was_moved = WhoseComputer::of(records) != WhoseComputer::Unasked;
            Change { area: now.or(usual.filter(|_| was_moved)).unwrap_or(change.area), ..change }
        };
        if let Some(changes) = self.undos.pop() {
            self.last_action = Some(LastAction::Undone);
            outbox.change_records(changes.into_iter().map(moved).collect());
        }
    }

    fn delete_page(&mut self, records: &Records, outbox: &mut Outbox) {
        let Some(page) = self.page() else { return };
        let changes = self.book.removing(page, records);
        self.last_action = Some(LastAction::Deleted(page.heading()));
        self.undoable(changes, records, outbox);
    }

    fn download(&self, context: &Context, is_csv: bool) -> Option<Download> {
        let language = context.presentation.language();
        let rows = sheet(&self.table()?.results, language);
        let title = language.say_unmarked(&self.page()?.heading());
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = ["dawsons-kayles"].into_iter().chain(words).collect::<Vec<_>>().join("-");
        Some(match is_csv {
            true => Download::Text { name: name + ".csv", text: csv(&rows) },
            false => Download::Sheet { name: name + ".xlsx", rows },
        })
    }

    fn project_hardest(&mut self, context: &Context, outbox: &mut Outbox) {
        let (Some(page), Some(table)) = (self.page(), self.table()) else { return };
        let PageSubject::Questions(versions) = &page.subject else { return };
        let Some(latest) = versions.last() else { return };
        let title = context.presentation.language().say_unmarked(&page.title);
        let task = Task {
            title: Some(TaskTitle(title)),
            class: None,
            rules: latest.rules(),
            questions: table
                .results
                .columns
                .iter()
                .flatten()
                .take(table.results.asked)
                .copied()
                .collect(),
        };
        let missed = table.results.missed().into_iter().take(MOST_PROJECTED);
        let (numbers, right) =
            missed.map(|it| (it + 1, table.columns[it].percent_right.unwrap_or(0))).unzip();
        self.projector.show(&Projecting { task, numbers, right, at: 0 }, outbox);
        self.is_projecting = true;
    }

    /// Opens the page that the last paste went to.
    fn turn_page(&mut self) {
        if let Some(LastAction::Pasted(report)) = &self.last_action {
            let of_codes = report.latest.as_ref().map(|hand_in| self.book.key_of(hand_in));
            let key = of_codes.or_else(|| Some(self.book.key_of_task(report.tasks.last()?)));
            self.chosen = key.or(self.chosen.take());
        }
    }

    fn mark(&mut self, context: &Context, budget: &mut Budget) -> MayWait {
        let Some(page) = self.page() else { return Ok(()) };
        let language = context.presentation.language();
        let made_for = (page.key.clone(), context.stored.records().revision(), language);
        if self.table.as_ref().is_some_and(|(other, _)| *other == made_for) {
            return Ok(());
        }
        self.chosen = Some(made_for.0.clone());
        let Some(page) = self.book.pages().iter().find(|it| it.key == made_for.0) else {
            return Ok(());
        };
        self.marker.mark(page, made_for.1, context.searches, budget)?;
        let results = Results::of(page, &self.marker, context.name_order, language);
        self.table = Some((made_for, Rc::new(Table::new(page, results))));
        // So that a long table is not drawn in the slice that made it.
        budget.spend(page.codes.len() as u64);
        budget.check()
    }
}

impl Activity for Marks {
    /// So that the tab leads from the projector to Teach's choices, and not to the marks.
    fn other_tab(&self) -> Option<View> {
        self.is_projecting.then_some(View::Teach)
    }

    fn sub_page(&self) -> Option<&'static str> {
        self.is_projecting.then_some(Projector::PAGE)
    }

    fn show_sub_page(&mut self, name: Option<&str>) {
        self.is_projecting = name == Some(Projector::PAGE);
    }

    fn think(&mut self, context: &Context, outbox: &mut Outbox, budget: &mut Budget) -> MayWait {
        self.is_projecting = self.is_projecting && Projector::has_question(context);
        if self.is_projecting {
            self.projector.think(context, budget)?;
        }
        let records = context.stored.records();
        let tidying = match WhoseComputer::is_behind(records) {
            true => WhoseComputer::answer(true, records),
            false => self.book.follow(records, context.searches, budget)?,
        };
        if !tidying.is_empty() {
            outbox.change_records(tidying);
            return Err(Pending);
        }
        if let Some(intake) = self.intakes.front_mut() {
            intake.read(&self.book, context.searches, budget)?;
        }
        if let Some(intake) = self.intakes.pop_front() {
            let (report, changes) = intake.finish(context.today, records);
            (self.last_action, self.must_turn_page) =
                (Some(LastAction::Pasted(report.into())), true);
            self.undoable(changes, records, outbox);
            return Err(Pending);
        }
        if std::mem::take(&mut self.must_turn_page) {
            self.turn_page();
        }
        self.mark(context, budget)
    }
}
