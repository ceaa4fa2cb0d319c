//! The only ways out of an activity.

use strum::{EnumString, IntoStaticStr};

use super::{Command, Download, Effect, Event};
use crate::{
    engine::{BoardSpec, Game},
    model::{
        question::QuestionState,
        settings::{Problem, Setting, Value, View},
        store::{Change, Entry, Write},
        text::Message,
    },
};

/// What an update leaves for the rest of the app, and for the host.
#[derive(Clone, Debug, Default)]
pub struct Outbox {
    /// They stay on screen until they are cleared or dismissed. A setting has at most one.
    pub problems: Vec<Problem>,
    pub requests: Vec<Request>,
    pub effects: Vec<Effect>,
}

impl Outbox {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn remember(&mut self, entry: Entry) {
        self.ask(Request::Save(Write::Remember(entry)));
    }

    pub fn change_records(&mut self, changes: Vec<Change>) {
        self.ask(Request::Save(Write::Records { changes, replaced_work: Vec::new() }));
    }

    pub fn emit(&mut self, event: Event) {
        self.effects.push(Effect::Event(event));
    }

    pub fn scroll_to_feedback(&mut self) {
        self.effects.push(Effect::ScrollToFeedback);
    }

    /// Tells of a question that has just got its verdict, if there is one.
    pub fn emit_verdict(&mut self, judged: Option<QuestionState>) {
        if let Some(question) = judged {
            self.scroll_to_feedback();
            self.emit(Event::Answered { question });
        }
    }

    pub fn add_problem(&mut self, problem: Problem) {
        self.clear_problem(problem.setting);
        self.problems.push(problem.clone());
        self.emit(problem.into());
    }

    pub fn clear_problem(&mut self, setting: Setting) {
        self.problems.retain(|problem| problem.setting != setting);
    }
}

/// Something for another part of the app to do. The app passes it on.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// A person has chosen this value on screen. A setting that belongs to a view opens it.
    Set(Setting, String),
    Show(View),
    /// The same, and leaves the lesson or the puzzle that is open there.
    ShowList(View),
    ResetOpponent,
    /// Says what has just been done, where that cannot be seen.
    Notice(Message),
    Open(Dialog),
    /// Closes the dialog, or else the sub-page.
    Close,
    PlayBoard(BoardSpec),
    PracticeWorksheet,
    /// Opens Send with its builder showing.
    Embed,
    /// Gives an invented rule to the activity that is showing.
    UseRule(Game),
    /// Saves the work that is showing for a course system.
    Package,
    Save(Write),
    SaveBackup,
    /// The text of a file, or `None` for one that is too large to read.
    OpenBackup(Option<String>),
    Host(Command),
}

impl Request {
    pub fn download(file: Download) -> Self {
        Self::Host(Command::Download(file))
    }

    pub fn set(setting: Setting, value: impl Value) -> Self {
        Self::Set(setting, value.write())
    }
}

/// A page of the shell's, which covers any view until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Dialog {
    About,
    Rule,
    Settings,
    Share,
}

impl Dialog {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
