use crate::{
    engine::BoardSpec,
    model::{
        activity::Request,
        board::Gesture,
        question::RunAction,
        settings::{Opponent, Reveal},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    Board(Gesture),
    Undo,
    Redo,
    Hint,
    ToggleWhy,
    ToggleNumbers,
    ToggleRowValues,
    ToggleMoves,
    OpenNewGame,
    Begin(Start),
    /// Plays on a board that was chosen in another view.
    PlayBoard(BoardSpec),
    SetUp,
    ShowLayer(Reveal),
    /// Shows the finished game's board after this many moves.
    Revisit(usize),
    RetrySlips,
    Retry(RunAction),
    /// Goes on with the game from a second try that has been solved.
    PlayOn,
    BackToGame,
    Replay(ReplayAction),
    Ask(Request),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    Back,
    Forward,
    ToStart,
    ToEnd,
    PlayOn,
    Return,
}

/// The ways to leave one game for another. Undo reverses them all.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Restart,
    NewGame,
    NewRing,
    NewDeal,
    Resize {
        larger: bool,
    },
    TypedSize(String),
    TypedBoard(String),
    OnBoard(BoardSpec),
    /// The same board from the start, with the other side first.
    SwapSides,
    /// The same board from the start, against another opponent.
    Rematch(Opponent),
}

impl From<Start> for PlayAction {
    fn from(start: Start) -> Self {
        Self::Begin(start)
    }
}

#[derive(Clone, Debug)]
pub struct KeyPress {
    /// As `KeyboardEvent.key` names it.
    pub key: String,
    /// Ctrl or ⌘.
    pub with_command: bool,
    pub with_shift: bool,
}

impl PlayAction {
    pub fn of_key(press: &KeyPress) -> Option<Self> {
        match (press.with_command, press.key.as_str()) {
            (false, "+" | "=") => Some(Self::Begin(Start::Resize { larger: true })),
            (false, "-") => Some(Self::Begin(Start::Resize { larger: false })),
            (true, "z" | "Z") => Some(if press.with_shift { Self::Redo } else { Self::Undo }),
            _ => None,
        }
    }
}

impl ReplayAction {
    /// The arrows point as the buttons do.
    pub fn of_key(press: &KeyPress, is_right_to_left: bool) -> Option<Self> {
        match (press.key.as_str(), is_right_to_left) {
            _ if press.with_command || press.with_shift => None,
            ("ArrowLeft", false) | ("ArrowRight", true) => Some(Self::Back),
            ("ArrowRight", false) | ("ArrowLeft", true) => Some(Self::Forward),
            ("Home", _) => Some(Self::ToStart),
            ("End", _) => Some(Self::ToEnd),
            _ => None,
        }
    }
}
