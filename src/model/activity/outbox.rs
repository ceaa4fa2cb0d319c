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
    },
};

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    pub problems: Problems,
    pub events: Vec<Event>,
    pub requests: Vec<Request>,
}

impl Outbox {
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
    ResetOpponent,
    Open(Dialog),
    CloseDialog,
    PlayBoard(BoardSpec),
    SetUpBoard,
    /// Opens Share with its builder showing.
    Embed,
    /// Plays by this rule, or in Teach sets the task in it.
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

/// A page that covers the view until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Dialog {
    About,
    Rule,
    Settings,
    Share,
    Worksheet,
    /// Teach's own.
    Drawing,
    /// In Teach and the mark book.
    Projector,
    /// The end of a lesson.
    HandIn,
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
