//! The only ways out of an activity.

use strum::{EnumString, IntoStaticStr};

use super::Event;
use crate::{
    engine::{BoardSpec, Game},
    model::{
        book::Cell,
        question::Report,
        settings::{Problems, Setting, Value, View},
        store::{Change, Entry},
        text::Message,
    },
};

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    pub problems: Problems,
    pub events: Vec<Event>,
    pub commands: Vec<Command>,
    pub requests: Vec<Request>,
}

impl Outbox {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn remember(&mut self, entry: Entry) {
        self.ask(Request::Remember(entry));
    }

    /// Tells the page of a question that has just got its verdict, if there is one.
    pub fn announce(&mut self, judged: Option<Report>) {
        self.events.extend(judged.map(|question| Event::Answered { question }));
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
    SetUpBoard,
    PracticeWorksheet,
    /// Opens Share with its builder showing.
    Embed,
    /// Gives an invented rule to the activity that is showing.
    UseRule(Game),
    /// Saves the work that is showing for a course system.
    Package,
    Remember(Entry),
    ChangeRecords(Vec<Change>),
    SaveBackup,
    /// The text of a file, or `None` for one that is too large to read.
    OpenBackup(Option<String>),
    Host(Command),
}

impl Request {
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

/// Something that only the browser can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Saves the single file, with these attributes baked into it.
    Download(String),
    /// Saves a zip of this manifest and the single file.
    DownloadPackage {
        manifest: String,
        attributes: String,
    },
    DownloadText {
        name: String,
        text: String,
    },
    /// Saves an Excel file.
    DownloadSheet {
        name: String,
        rows: Vec<Vec<Cell>>,
    },
    /// A line for each value: its place from 0, the separator, and the value.
    DownloadValues {
        name: String,
        head: String,
        separator: char,
        values: Vec<u16>,
    },
    /// Saves what is drawn, as `svg` or `png`.
    DownloadPicture(&'static str),
    Print,
    ToggleFullScreen,
}
