//! The settings that take one of a few named values.

use strum::{IntoStaticStr, VariantArray};

use super::{Choice, Reveal};
use crate::{
    engine::{Ending, opponent::Level},
    model::text::{Message, message},
};

/// Joins each type to the message that labels its choices.
macro_rules! choices {
    ($($type:ty:  $key:ident;)+) => {$(
        impl Choice for $type {


            fn label(self) -> Message {
                message!($key, choice = self.name())
            }
        }
    )+};
}

choices! {
    Chart: choice_table;
    Controls: choice_controls;
    Ending: choice_ending;
    First: choice_first;
    GraphMarks: choice_graph_marks;
    Layout: choice_layout;
    Lesson: choice_lesson;
    Opponent: choice_opponent;
    Pace: choice_pace;
    Repeats: choice_repeats;
    Reveal: choice_analysis;
    SetKind: choice_kind;
    Sound: choice_sound;
    Theme: choice_theme;
}

impl Choice for Difficulty {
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

/// Who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum First {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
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

/// How quickly the computer moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Auto,
    Light,
    Dark,
    Projector,
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    Circle,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sound {
    Off,
    On,
}

/// Whether a set may ask about a board twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeats {
    Allowed,
    None,
}

/// How much there is around the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Controls {
    Full,
    Minimal,
    None,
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

/// The level of a practice set.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Chart {
    Rows,
    Rings,
    Blank,
    BlankValues,
    Graph,
    Octal,
}

/// What the positions of a game graph are marked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GraphMarks {
    Outcomes,
    Values,
    /// Outcomes, and the winning arrows too.
    Moves,
    Blank,
}
