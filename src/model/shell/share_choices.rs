//! What a person has chosen in the Send dialog.

use super::{Colour, Colours};
use crate::model::{
    homework::kind_named,
    question::Kind,
    settings::{Looks, Problem, Setting},
};

#[derive(Clone, Debug, Default)]
pub struct ShareChoices {
    /// The choices are open.
    pub shows_more: bool,
    /// The starting board, and not the game as it stands.
    pub from_start: bool,
    pub locks: bool,
    /// `None` until a person has touched the box.
    pub fixes_language: Option<bool>,
    pub shows_builder: bool,
    pub embed: Looks,
    pub embed_problem: Option<Problem>,
    /// What the embed asks about the board, in place of playing it.
    pub asks: Option<&'static dyn Kind>,
    pub colours: Colours,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareAction {
    ToggleMore,
    FromStart(bool),
    ToggleLock,
    FixLanguage(bool),
    ToggleBuilder,
    SetEmbed(Setting, String),
    SetColour(Colour, String),
}

impl ShareChoices {
    pub fn update(&mut self, action: ShareAction) {
        match action {
            ShareAction::ToggleMore => self.shows_more = !self.shows_more,
            ShareAction::FromStart(from_start) => self.from_start = from_start,
            ShareAction::ToggleLock => self.locks = !self.locks,
            ShareAction::FixLanguage(fixes) => self.fixes_language = Some(fixes),
            ShareAction::ToggleBuilder => self.shows_builder = !self.shows_builder,
            ShareAction::SetColour(colour, text) => self.colours.set(colour, &text),
            ShareAction::SetEmbed(Setting::Task, name) => self.asks = kind_named(&name),
            ShareAction::SetEmbed(setting, text) => {
                let cause = self.embed.set(setting, &text).err();
                self.embed_problem = cause.map(|cause| Problem::naming(setting, cause));
            }
        }
    }
}
