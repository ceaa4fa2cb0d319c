//! The settings that belong to no one activity, and what they allow a screen to show.

use strum::EnumString;

use super::{Control, Controls, Label, Looks, Reveal, Setting, TaskClass, Theme, View};
use crate::model::text::{Language, Message, message};

/// Where the app lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Home {
    /// It has the whole window, with its address and storage.
    Page,
    /// It is a package in a course system, which keeps its work.
    Course,
    /// It is part of someone's article.
    #[default]
    Tag,
}

/// Something that a locked, minimal or still board may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Any move at all, by either side, and any choice of what is shown.
    Playing,
    /// The header, the dialogs, the keys, and the choice of board.
    Tools,
    /// The tabs, and Send. A task's link has neither unless it asks for `controls=full`.
    OtherViews,
    /// The builder, the single file and the package. Each is a fresh copy to try answers in.
    Copying,
    /// Analysis, a puzzle's hints, and the values of rows beside a question.
    Aids,
    /// In Play: Why, the review, and the values of rows.
    Advice,
    SetUp,
    Explore,
    Teach,
    AnswerKey,
    ChoosingOpponent,
    ChoosingSet,
    /// Another try at the same work, or other work.
    MovingOn,
}

/// How the app is shown, and to whom. It decides which features there are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    pub home: Home,
    pub looks: Looks,
    /// The browser's, or that of the article around a tag.
    pub language_around: Language,
    /// Those that have yet to be loaded. Until one has been, the last language goes on.
    pub missing_languages: Vec<Language>,
    pub last_language: Language,
    /// Whom a set or a lesson is for. A task has its own.
    pub class: Option<TaskClass>,
    /// The link or the tag has a task to be answered, and not edited.
    pub has_task: bool,
}

impl Presentation {
    pub fn new(home: Home, language_around: Language, missing_languages: Vec<Language>) -> Self {
        let last_language =
            Language::all().find(|it| !missing_languages.contains(it)).unwrap_or_default();
        Self { home, language_around, missing_languages, last_language, ..Self::default() }
    }

    pub fn language(&self) -> Language {
        if self.awaited_language().is_some() { self.last_language } else { self.wanted_language() }
    }

    pub fn awaited_language(&self) -> Option<Language> {
        Some(self.wanted_language()).filter(|it| self.missing_languages.contains(it))
    }

    fn wanted_language(&self) -> Language {
        self.looks.language.unwrap_or(self.language_around)
    }

    pub fn controls(&self) -> Controls {
        self.looks.controls.unwrap_or(self.usual_controls())
    }

    pub fn usual_controls(&self) -> Controls {
        match self.home {
            Home::Page => Controls::Full,
            Home::Course | Home::Tag => Controls::Minimal,
        }
    }

    /// The one place that says what `analysis=locked` and `controls` take away.
    pub fn allows(&self, feature: Feature) -> bool {
        let is_open = self.looks.analysis != Reveal::Locked;
        let has_tools = self.controls() == Controls::Full;
        match feature {
            Feature::Playing => self.controls() != Controls::None,
            Feature::Tools => has_tools,
            Feature::OtherViews => !self.has_task || self.looks.controls == Some(Controls::Full),
            Feature::Aids | Feature::Explore | Feature::AnswerKey | Feature::ChoosingOpponent => {
                is_open
            }
            Feature::Teach | Feature::Copying => is_open && !self.has_task,
            Feature::MovingOn => self.home != Home::Course,
            Feature::ChoosingSet => {
                self.allows(Feature::Teach)
                    && self.allows(Feature::Playing)
                    && self.allows(Feature::MovingOn)
            }
            Feature::Advice | Feature::SetUp => is_open && has_tools,
        }
    }

    /// Whether it is under the board in Play.
    pub fn has_control(&self, control: Control) -> bool {
        self.controls().list().contains(&control)
            && (self.allows(Feature::Aids) || !control.is_an_aid())
    }

    pub fn offers(&self, view: View) -> bool {
        match view {
            View::Practice => true,
            View::Explore if !self.allows(Feature::Explore) => false,
            _ if view.is_for_teacher() => self.allows(Feature::Teach),
            _ => self.allows(Feature::OtherViews),
        }
    }

    /// Whether a person may change this setting on screen.
    pub fn lets_choose(&self, setting: Setting) -> bool {
        match setting {
            Setting::Controls | Setting::Step => false,
            Setting::Analysis => self.allows(Feature::Aids),
            Setting::Opponent => self.allows(Feature::ChoosingOpponent),
            _ => true,
        }
    }

    /// A class calls its moves out by number.
    pub fn numbers_every_place(&self) -> bool {
        self.looks.theme == Theme::Projector
    }

    /// The board's name for screen readers.
    pub fn board_name(&self) -> Message {
        self.looks
            .label
            .as_ref()
            .map_or(message!(board_name), |Label(label)| Message::verbatim(label))
    }
}
