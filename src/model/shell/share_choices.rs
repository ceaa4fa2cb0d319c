//! What a person has chosen in the Send dialog.

use strum::{IntoStaticStr, VariantArray};

use super::{Colour, Colours, Measurement, RecordingAction, recording::Recording};
use crate::model::{
    activity::Subject,
    homework::kind_named,
    question::Kind,
    settings::{Looks, Problem, Setting},
    text::{Message, message},
};

/// What the builder makes of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum EmbedKind {
    #[default]
    Game,
    Question,
    Replay,
    Figure,
}

impl EmbedKind {
    pub fn label(self) -> Message {
        message!(embed_kind, kind = <&str>::from(self))
    }
}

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
    pub embed_kind: EmbedKind,
    pub embed: Looks,
    pub embed_problem: Option<Problem>,
    /// What a question asks about the board.
    pub asks: Option<&'static dyn Kind>,
    pub recording: Option<Recording>,
    pub colours: Colours,
    pub measurement: Measurement,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareAction {
    ToggleMore,
    FromStart(bool),
    ToggleLock,
    FixLanguage(bool),
    ToggleBuilder,
    SetEmbed(Setting, String),
    Make(EmbedKind),
    Record(RecordingAction),
    SetColour(Colour, String),
    Measured(Measurement),
}

impl ShareChoices {
    /// A replay that is half made is kept for as long as the game that it began from is unchanged.
    pub fn open_on(&mut self, subject: Option<Subject>) {
        (self.from_start, self.shows_builder) = (false, false);
        if let Some(Subject::Game(record, _)) = subject
            && self.recording.as_ref().is_none_or(|it| it.source != record)
        {
            self.recording = Some(Recording::new(&record));
        }
    }

    pub fn update(&mut self, action: ShareAction) {
        match action {
            ShareAction::ToggleMore => self.shows_more = !self.shows_more,
            ShareAction::FromStart(from_start) => self.from_start = from_start,
            ShareAction::ToggleLock => self.locks = !self.locks,
            ShareAction::FixLanguage(fixes) => self.fixes_language = Some(fixes),
            ShareAction::ToggleBuilder => self.shows_builder = !self.shows_builder,
            ShareAction::Make(kind) => self.embed_kind = kind,
            ShareAction::Record(action) => {
                if let Some(recording) = &mut self.recording {
                    recording.update(action);
                }
            }
            ShareAction::Measured(measurement) => self.measurement = measurement,
            ShareAction::SetColour(colour, text) => self.colours.set(colour, &text),
            ShareAction::SetEmbed(Setting::Task, name) => self.asks = kind_named(&name),
            ShareAction::SetEmbed(setting, text) => {
                let cause = self.embed.set(setting, &text).err();
                self.embed_problem = cause.map(|cause| Problem::naming(setting, cause));
            }
        }
    }
}
