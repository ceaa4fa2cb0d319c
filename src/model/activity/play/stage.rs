use super::NewGameScreen;
use crate::model::{
    activity::Context,
    board::Aim,
    game::GameRecord,
    question::Run,
    settings::{Feature, First, Reveal, Theme},
};
use std::borrow::Cow;

pub const RETRY_PAGE: &str = "retry";

/// What Play is doing with its game.
#[derive(Clone, Debug)]
pub enum Stage {
    Playing,
    /// New game is open, with this side chosen to start.
    ChoosingGame(First),
    /// Editing changes the game's own start, so the address, Send and Undo all follow it.
    SettingUp {
        aim: Aim,
        /// The analysis that is shown meanwhile, if the game itself has none.
        layer: Reveal,
    },
    /// Showing the finished game's board after this many moves.
    Revisiting(usize),
    /// Trying again the moves that threw away a win.
    Retrying(Box<Run>),
}

impl Stage {
    pub fn setting_up(context: &Context) -> Self {
        // In front of a class, the teacher decides when to show more.
        let is_projected = context.presentation.looks.theme == Theme::Projector;
        let layer = if is_projected { Reveal::Outcome } else { Reveal::On };
        Self::SettingUp { aim: Aim::default(), layer }
    }

    /// A board that may not be set up or reviewed is simply played.
    pub fn allowed(&self, context: &Context) -> &Self {
        let needs = match self {
            Self::ChoosingGame(_) => Feature::Tools,
            Self::SettingUp { .. } => Feature::SetUp,
            _ => Feature::Advice,
        };
        if context.allows(needs) { self } else { &Self::Playing }
    }

    pub fn is_setting_up(&self) -> bool {
        matches!(self, Self::SettingUp { .. })
    }

    /// Its name, if it is a sub-page.
    pub fn page(&self) -> Option<&'static str> {
        match self {
            Self::ChoosingGame(_) => Some(NewGameScreen::PAGE),
            Self::Retrying(_) => Some(RETRY_PAGE),
            _ => None,
        }
    }

    pub fn second_tries(&self) -> Option<&Run> {
        if let Self::Retrying(run) = self { Some(run) } else { None }
    }

    /// The game as far as the board shows it.
    pub fn shown<'a>(&self, record: &'a GameRecord) -> Cow<'a, GameRecord> {
        match self {
            Self::Revisiting(moves) => Cow::Owned(record.rewound(*moves)),
            _ => Cow::Borrowed(record),
        }
    }

    /// The analysis shown with the game. Setting up a board always shows some.
    pub fn reveal(&self, context: &Context) -> Reveal {
        match (context.presentation.looks.analysis, self) {
            (Reveal::Off, Self::SettingUp { layer, .. }) => *layer,
            (chosen, _) => chosen,
        }
    }
}
