//! The settings that take one of a few named values.

use strum::{IntoStaticStr, VariantArray};

use super::{Reveal, Setting, Value};
use crate::{
    engine::{
        Ending,
        notation::text::{excerpt, tidy},
        opponent::Level,
    },
    model::text::{Message, message},
};

pub trait Choice: Copy + PartialEq + VariantArray + Into<&'static str> {
    const SETTING: Setting;

    /// As a menu shows it.
    fn label(self) -> Message;

    /// As a link writes it.
    fn name(self) -> &'static str {
        self.into()
    }

    /// Another spelling that links may use.
    fn other_name(self) -> Option<&'static str> {
        None
    }

    /// Its place among the choices, from 1.
    fn number(self) -> usize {
        Self::VARIANTS.iter().take_while(|&&choice| choice != self).count() + 1
    }
}

impl<T: Choice> Value for T {
    const SETTING: Setting = <T as Choice>::SETTING;

    fn read(text: &str) -> Result<Self, Message> {
        let wanted = letters(text);
        let is_meant = |choice: &T| {
            [Some(choice.name()), choice.other_name()]
                .into_iter()
                .flatten()
                .any(|name| letters(name) == wanted)
        };
        T::VARIANTS.iter().copied().find(is_meant).ok_or_else(|| {
            let names: Vec<&str> = T::VARIANTS.iter().map(|choice| choice.name()).collect();
            message!(error_not_one_of, text = excerpt(text), names)
        })
    }

    fn write(&self) -> String {
        self.name().into()
    }
}

/// A name without its case, accent, spaces and punctuation, so that `Dawson’s Kayles` is one.
/// Around a digit they may mean something, and stay.
pub fn letters(text: &str) -> String {
    let text = tidy(text).to_lowercase().replace('è', "e");
    let has_digits = text.contains(char::is_numeric);
    text.chars().filter(|c| has_digits || c.is_alphabetic()).collect()
}

/// Joins each type to its setting, and to the message that labels its choices.
macro_rules! choices {
    ($($type:ty: $setting:ident, $key:ident;)+) => {$(
        impl Choice for $type {
            const SETTING: Setting = Setting::$setting;

            fn label(self) -> Message {
                message!($key, choice = self.name())
            }
        }
    )+};
}

choices! {
    Chart: Table, choice_table;
    Controls: Controls, choice_controls;
    Ending: Ending, choice_ending;
    First: First, choice_first;
    GraphMarks: GraphMarks, choice_graph_marks;
    Layout: Layout, choice_layout;
    Lesson: Lesson, choice_lesson;
    Opponent: Opponent, choice_opponent;
    Pace: Pace, choice_pace;
    Repeats: Repeats, choice_repeats;
    Reveal: Analysis, choice_analysis;
    SetKind: Kind, choice_kind;
    Sound: Sound, choice_sound;
    Theme: Theme, choice_theme;
}

impl Choice for View {
    const SETTING: Setting = Setting::View;

    fn label(self) -> Message {
        message!(choice_view, choice = self.name())
    }

    fn other_name(self) -> Option<&'static str> {
        (self == Self::Explore).then_some("explore")
    }
}

impl Choice for Difficulty {
    const SETTING: Setting = Setting::Level;

    fn label(self) -> Message {
        message!(choice_level, choice = self.number())
    }
}

// The engine has no dependencies, so its enum gets by hand what strum derives for the others.
impl VariantArray for Ending {
    const VARIANTS: &[Self] = &[Self::Normal, Self::Misere];
}

impl From<Ending> for &'static str {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Normal => "normal",
            Ending::Misere => "misere",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    #[default]
    You,
    Computer,
}

impl First {
    pub fn swapped(self) -> Self {
        match self {
            Self::You => Self::Computer,
            Self::Computer => Self::You,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    #[default]
    Perfect,
    Medium,
    Easy,
    Human,
}

impl Opponent {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Perfect => Some(Level::Perfect),
            Self::Medium => Some(Level::Medium),
            Self::Easy => Some(Level::Easy),
            Self::Human => None,
        }
    }

    pub fn easier(self) -> Option<Self> {
        match self {
            Self::Perfect => Some(Self::Medium),
            Self::Medium => Some(Self::Easy),
            Self::Easy | Self::Human => None,
        }
    }

    pub fn harder(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|harder| harder.easier() == Some(self))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    #[default]
    Normal,
    Slow,
    Instant,
}

impl Pace {
    /// How long the computer waits before it lights its move, and again before it plays it.
    pub fn pause_ms(self) -> u32 {
        match self {
            Self::Normal => 500,
            Self::Slow => 1300,
            Self::Instant => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
    Projector,
    Paper,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    #[default]
    Circle,
    Line,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sound {
    #[default]
    Off,
    On,
}

/// Whether a set may ask about a board twice. Some that links already name do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeats {
    #[default]
    Allowed,
    None,
}

/// Its default depends on where the app lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Controls {
    Full,
    Minimal,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    #[default]
    Play,
    Puzzles,
    Learn,
    Practice,
    #[strum(serialize = "table")]
    Explore,
    Teach,
    Marks,
}

impl View {
    /// The view that a setting belongs to, if only one.
    pub fn opened_by(setting: Setting) -> Option<Self> {
        match setting {
            Setting::HandIn => Some(Self::Marks),
            Setting::Puzzle => Some(Self::Puzzles),
            Setting::Lesson => Some(Self::Learn),
            Setting::Task
            | Setting::Level
            | Setting::Kind
            | Setting::Set
            | Setting::PracticeSeed => Some(Self::Practice),
            Setting::Table
            | Setting::GraphBoard
            | Setting::GraphMarks
            | Setting::N
            | Setting::Code
            | Setting::Count => Some(Self::Explore),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Rules,
    SmallRows,
    PAndN,
    Mirror,
    Sums,
    Mex,
    NimSum,
    FindTheMove,
    Ring,
    Challenge,
    Misere,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Difficulty {
    #[default]
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
}

/// Which kinds of question a practice set asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SetKind {
    #[default]
    All,
    Outcome,
    Value,
    Move,
    Side,
}

/// Which table Explore shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Chart {
    #[default]
    Rows,
    Rings,
    Blank,
    BlankValues,
    Graph,
    Octal,
}

/// What the positions of a game graph are marked with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GraphMarks {
    #[default]
    Outcomes,
    Values,
    /// Outcomes, and the winning arrows too.
    Moves,
    Blank,
}
