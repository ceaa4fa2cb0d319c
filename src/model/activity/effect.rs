//! All that the model wants from its host.

use super::{Event, Grade, Location};
use crate::model::{
    book::Cell,
    game::Ticket,
    settings::{Query, View},
    store::Write,
};

/// The host does each in turn, once it has drawn the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(Write),
    /// Tells a course system or a parent frame of a new score.
    Report(Grade),
    Sound(Noise),
    Scroll(ScrollTo),
    /// Where the focus goes, if drawing took away the control that had it.
    Focus(Landing),
    /// What the address bar and the history should hold now.
    Address(Query, Location),
    /// The one timer that should be running now.
    Timer(Option<Alarm>),
    Command(Command),
    /// Tells the page around us. These come last, so that a listener finds everything else done.
    Event(Event),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Noise {
    Knock,
    Chime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScrollTo {
    Top,
    Feedback,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landing {
    /// That of a whole new question, dialog or view.
    Heading,
    /// Whatever a person is likeliest to use next.
    NextControl,
}

/// The computer's pause before it replies in this view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alarm {
    pub view: View,
    pub ticket: Ticket,
    pub ms: u32,
}

/// Something that a person asked the browser to do.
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
