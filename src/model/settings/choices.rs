//! The settings that take one of a few named values.

use strum::{IntoStaticStr, VariantArray};

use super::Choice;
use crate::{
    engine::{Ending, opponent::Level},
    model::text::{Message, message},
};

/// Each is an enum, and the message that labels its variants. Links write those in small letters with dashes.
macro_rules! choices {
    ($($(#[$doc:meta])* $Name:ident, $key:ident: $($Variant:ident)+;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $Name { $($Variant,)+ }

        impl Choice for $Name {
            fn label(self) -> Message {
                message!($key, choice = self.name())
            }
        }
    )+};
}

// Hand-in codes hold `Repeats` and `SetKind` by their places here.
choices! {
    /// Who makes the first move.
    First, choice_first: You Computer;
    Opponent, choice_opponent: Perfect Medium Easy Human;
    /// How quickly the computer moves.
    Pace, choice_pace: Normal Slow Instant;
    Theme, choice_theme: Auto Light Dark Projector Paper;
    Layout, choice_layout: Auto Circle Line;
    Sound, choice_sound: Off On;
    /// One of those that `controls` may list, in their order under the board.
    Control, choice_control: Size Opponent First Undo Restart Hint Analysis New;
    Lesson, choice_lesson: Rules SmallRows PAndN Mirror Sums Mex NimSum FindTheMove Ring Challenge Misere;
    /// A task that a link can name.
    ReadyTask, choice_ready_task: PAndN Copying Values Winning;
    /// Whether a set may ask about a board twice.
    Repeats, choice_repeats: Allowed None;
    /// The mix of questions in a practice set.
    SetKind, choice_kind: All Outcome Value Move Side;
    /// Which table Explore shows.
    Chart, choice_table: Rows Rings Blank BlankValues Graph Octal;
    /// What the positions of a game graph are marked with. `Moves` is outcomes and winning arrows.
    GraphMarks, choice_graph_marks: Outcomes Values Moves Blank;
}

/// The level of a practice set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Difficulty {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
}

impl Choice for Difficulty {
    fn label(self) -> Message {
        message!(choice_level, choice = self.number())
    }
}

impl Choice for Ending {
    fn label(self) -> Message {
        message!(choice_ending, choice = self.name())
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

impl Control {
    /// A locked board does not have it.
    pub fn is_an_aid(self) -> bool {
        matches!(self, Self::Opponent | Self::Hint | Self::Analysis)
    }
}

impl First {
    pub fn swapped(self) -> Self {
        match self {
            Self::You => Self::Computer,
            Self::Computer => Self::You,
        }
    }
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
