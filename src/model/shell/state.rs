use time::Date;

use super::{Location, Refusal, ShareAction, share_choices::ShareChoices};
use crate::{
    engine::octal::Code,
    model::{
        activity::{Context, Dialog, Outbox, Receipt, Request},
        book::migrate,
        game::Record,
        settings::{Feature, Home, Presentation, Query, Setting, ShareUrl, View},
        store::{Change, Memory, Shelf},
        text::{Language, Message, NameOrder},
    },
};

/// What the host knows as the app opens.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    pub home: Home,
    /// Any text that differs from visit to visit. New seeds are drawn from it.
    pub entropy: String,
    /// What is on the lasting shelf, and on that of work.
    pub stored: [Option<String>; 2],
    /// Every record of the mark book.
    pub records: Vec<Change>,
    pub name_order: NameOrder,
    /// The page's own address, if other people could open it.
    pub page_url: Option<String>,
    /// It is not allowed on an iPhone, nor in most frames.
    pub allows_full_screen: bool,
    /// By the device's own clock.
    pub today: Option<Date>,
    /// The browser's, or that of the article around a tag.
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Searching {
    pub positions: u64,
    /// How much budget is spent in a second.
    pub speed: f64,
}

#[derive(Clone, Debug)]
pub struct Shell {
    pub presentation: Presentation,
    pub memory: Memory,
    view: View,
    dialog: Option<Dialog>,
    pub(super) shows_menu: bool,
    pub(super) asks_to_forget: bool,
    pub refusal: Option<Refusal>,
    /// Something that has just been done, and cannot be seen on this screen.
    pub notice: Option<Message>,
    name_order: NameOrder,
    has_lost_course: bool,
    receipt: Receipt,
    /// The preferences that the link or the tag gave, and that nobody has changed since.
    pub linked: Vec<Setting>,
    pub(super) share: ShareChoices,
    page_url: Option<String>,
    pub(super) allows_full_screen: bool,
    pub(super) today: Option<Date>,
    is_in_view: bool,
    searching: Option<Searching>,
    /// The address at which a person stopped the search. Any other starts it again.
    pub stopped_at: Option<Query>,
    /// The rule that the inventor was opened on.
    pub(super) inventing_from: Code,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShellAction {
    ShowMenu(bool),
    /// The page may stay open past midnight.
    Today(Option<Date>),
    LanguageAround(Language),
    DismissProblems,
    Share(ShareAction),
    InView(bool),
    /// A long search has got this far, or has ended.
    Searched(Option<Searching>),
    /// The rule that is being invented is now this one.
    Invent(Code),
    /// Another tab changed what is stored.
    StoredElsewhere(Shelf, Option<String>),
    Refused(Refusal),
    /// Another tab has changed this record.
    RecordElsewhere(Change),
    RecordsRefused(Vec<Change>),
    /// Another tab has emptied the whole storage.
    RecordsCleared,
    Receipt(Receipt),
    /// Shows or hides the question that comes before forgetting.
    AskToForget(bool),
    Forget,
    Ask(Request),
}

impl From<Request> for ShellAction {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

impl Shell {
    pub fn new(surroundings: Surroundings) -> Self {
        let mut memory = Memory::default();
        let [lasting, work] = surroundings.stored;
        memory.load(Shelf::Lasting, lasting.as_deref());
        memory.load(Shelf::Work, work.as_deref());
        surroundings.records.into_iter().for_each(|record| memory.load_record(record));
        let (records, replaced_work) = migrate(memory.work());
        memory.change_records(records, replaced_work);
        Self {
            presentation: Presentation::new(surroundings.home, surroundings.language),
            memory,
            view: View::Play,
            dialog: None,
            shows_menu: false,
            asks_to_forget: false,
            refusal: None,
            notice: None,
            name_order: surroundings.name_order,
            has_lost_course: false,
            receipt: Receipt::default(),
            linked: Vec::new(),
            share: ShareChoices::default(),
            page_url: surroundings.page_url,
            allows_full_screen: surroundings.allows_full_screen,
            today: surroundings.today,
            is_in_view: false,
            searching: None,
            stopped_at: None,
            inventing_from: Code::default(),
        }
    }

    pub fn presentation(&self) -> &Presentation {
        &self.presentation
    }

    /// `record` is the game in Play.
    pub fn context(&self, record: &Record) -> Context<'_> {
        Context {
            rules: record.rules,

            start: record.start(),
            board: record.board(),
            is_graded: self.presentation.home == Home::Course && !self.has_lost_course,
            receipt: self.receipt,
            presentation: &self.presentation,
            stored: &self.memory,
            today: self.today,
            name_order: self.name_order,
            public_page: self.public_page(),
            is_in_view: self.is_in_view,
            searched: self.searching.map(|it| it.positions),
            speed: self.searching.map(|it| it.speed).filter(|_| self.stopped_at.is_none()),
            is_stopped: self.stopped_at.is_some(),
        }
    }

    pub(super) fn public_page(&self) -> Option<&str> {
        let given = self.presentation.looks.share_url.as_ref().map(|ShareUrl(page)| page.as_str());
        given.or(self.page_url.as_deref())
    }

    pub fn view(&self) -> View {
        match self.view {
            view if self.presentation.offers(view) => view,
            _ if self.presentation.has_task => View::Practice,
            _ => View::Play,
        }
    }

    pub fn dialog(&self) -> Option<Dialog> {
        // Teach and the mark book cannot do without their own, whatever the controls.
        self.dialog.filter(|dialog| match dialog {
            _ if self.view() == View::Teach => true,
            Dialog::Projector => self.view() == View::Marks,
            Dialog::HandIn => self.view() == View::Learn,
            Dialog::Drawing => false,
            Dialog::Share | Dialog::Rule | Dialog::Worksheet
                if !self.presentation.allows(Feature::OtherViews) =>
            {
                false
            }
            _ => self.presentation.allows(Feature::Tools),
        })
    }

    pub fn open(&mut self, dialog: Option<Dialog>) {
        (self.dialog, self.shows_menu, self.asks_to_forget) = (dialog, false, false);
    }

    pub fn open_inventor(&mut self, code: Code) {
        self.inventing_from = code;
        self.open(Some(Dialog::Rule));
    }

    pub fn open_builder(&mut self) {
        self.share.shows_builder = true;
        self.open(Some(Dialog::Share));
    }

    /// `settings` say where the activity that is showing has got to.
    pub fn location(&self, settings: Query) -> Location {
        let dialog = self.dialog().map(|dialog| <&str>::from(dialog).into());
        Location { settings: settings.to_string(), dialog }
    }

    /// Whether Escape has anything to close.
    pub fn has_something_open(&self) -> bool {
        self.dialog().is_some() || self.shows_menu
    }

    pub fn show(&mut self, view: View) {
        (self.view, self.notice) = (view, None);
        self.open(None);
    }

    pub fn update(&mut self, action: ShellAction, outbox: &mut Outbox) {
        match action {
            ShellAction::ShowMenu(shows) => self.shows_menu = shows,
            ShellAction::Today(today) => self.today = today,
            ShellAction::LanguageAround(language) => self.presentation.language_around = language,
            ShellAction::DismissProblems => {
                (self.refusal, self.notice) = (None, None);
                outbox.problems.dismiss();
            }
            ShellAction::Share(action) => self.share.update(action),
            ShellAction::InView(is_in_view) => self.is_in_view = is_in_view,
            ShellAction::Searched(_) if self.stopped_at.is_some() => {}
            ShellAction::Searched(searching) => self.searching = searching,
            ShellAction::Invent(code) => self.invent(code),
            ShellAction::RecordElsewhere(change) => self.memory.load_record(change),
            ShellAction::RecordsCleared => self.memory.clear_browser_records(),
            ShellAction::RecordsRefused(changes) => {
                self.memory.note_refused(changes);
                // The mark book says more of this itself.
                if self.view() != View::Marks || self.dialog().is_some() {
                    self.update(ShellAction::Refused(Refusal::Save), outbox);
                }
            }
            ShellAction::StoredElsewhere(shelf, text) => self.memory.load(shelf, text.as_deref()),
            ShellAction::Refused(Refusal::Save) if !self.memory.note_failure() => {}
            ShellAction::Refused(Refusal::Course)
                if std::mem::replace(&mut self.has_lost_course, true) => {}
            ShellAction::Refused(refusal) => self.refusal = Some(refusal),
            ShellAction::Receipt(receipt) => self.receipt = receipt,
            ShellAction::AskToForget(asks) => self.asks_to_forget = asks,
            ShellAction::Forget => {
                self.asks_to_forget = false;
                self.memory.forget();
                for setting in
                    Setting::PREFERENCES.into_iter().filter(|it| !self.linked.contains(it))
                {
                    self.presentation.looks.set(setting, "").ok();
                }
                if self.presentation.allows(Feature::ChoosingOpponent) {
                    outbox.requests.push(Request::ResetOpponent);
                }
            }
            ShellAction::Ask(request) => outbox.requests.push(request),
        }
    }

    /// A dialog may belong to its view, as the worksheet does.
    pub fn open_view(&mut self, view: View) {
        if view != self.view {
            (self.view, self.dialog, self.notice) = (view, None, None);
        }
    }

    /// The view that was asked for, even if it is not on offer.
    pub fn wanted_view(&self) -> View {
        self.view
    }
}
