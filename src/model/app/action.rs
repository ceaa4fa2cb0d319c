//! What goes into the app, and what comes out.

use super::Start;
use crate::{
    engine::Move,
    model::{
        aim::Gesture,
        course::{CourseAction, practice::SetName},
        play::Ticket,
        record::Player,
        settings::{Name, Problem},
        share::ShareAction,
        stored::Entry,
        table::TableAction,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(Gesture),
    Reply(Ticket),
    Undo,
    Redo,
    Hint,
    Begin(Start),
    SetUp,
    Revisit(usize),
    RetrySlips,
    BackToGame,
    Course(CourseAction),
    CourseReply(Ticket),
    NextSet,
    Table(TableAction),
    Share(ShareAction),
    InView(bool),
    /// A person changed a setting on screen.
    Set(Name, String),
    /// Another tab changed what is stored.
    StoredElsewhere(Option<String>),
    Forget,
    ToggleWhy,
    ToggleMenu,
    Open(Option<Panel>),
    DismissProblems,
    /// A search has looked at this many positions, and goes on.
    Progress(u64),
    /// Nothing changed but the room to draw in, or what a search has found.
    Redraw,
}

/// A page that covers the view until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    About,
    Settings,
    Share,
    Worksheet,
}

/// What the outside is told, once a change is complete.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved(Move, Player),
    Changed,
    Ended(Player),
    Failed(Problem),
    /// A practice set is finished, with this many right out of this many.
    Scored(SetName, usize, usize),
    Remember(Entry),
    Forget,
}
