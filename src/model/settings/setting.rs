use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::model::text::Message;

/// In the order in which links list them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Setting {
    Board,
    Moves,
    First,
    Opponent,
    Seed,
    PracticeSeed,
    Label,
    HandIn,
    Task,
    TaskTitle,
    TaskClass,
    TaskGame,
    TaskEnding,
    Game,
    Ending,
    View,
    Puzzle,
    Lesson,
    Level,
    Kind,
    Set,
    Repeats,
    Table,
    GraphBoard,
    GraphMarks,
    N,
    Code,
    Count,
    Analysis,
    Layout,
    Pace,
    Theme,
    Sound,
    Lang,
    Controls,
    ShareUrl,
}

impl Setting {
    /// A change to one of these starts the game in Play afresh.
    pub const OF_THE_GAME: [Self; 6] =
        [Self::Board, Self::Moves, Self::First, Self::Seed, Self::Game, Self::Ending];
    /// A person's own choice of these is kept for their next visit.
    pub const PREFERENCES: [Self; 6] =
        [Self::Opponent, Self::Layout, Self::Pace, Self::Theme, Self::Sound, Self::Lang];

    pub const OF_A_TASK: [Self; 5] =
        [Self::Task, Self::TaskTitle, Self::TaskClass, Self::TaskGame, Self::TaskEnding];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Every character of its value counts, so nothing in it is ever mended.
    pub fn is_free_text(self) -> bool {
        matches!(
            self,
            Self::Seed
                | Self::PracticeSeed
                | Self::Label
                | Self::TaskTitle
                | Self::TaskClass
                | Self::ShareUrl
        )
    }

    /// Whether every link that we write has it, so that the link always plays the same game.
    pub fn pins_the_game(self) -> bool {
        Self::OF_THE_GAME.contains(&self) || self == Self::Opponent
    }
}

/// The value of one setting.
pub trait Value: Sized {
    const SETTING: Setting;

    /// Reads text that is not blank, or names the cause.
    fn read(text: &str) -> Result<Self, Message>;

    fn write(&self) -> String;

    /// Whether this text stands for the default.
    fn is_blank(text: &str) -> bool {
        text.trim().is_empty()
    }
}

/// A setting that may be left out.
impl<T: Value> Value for Option<T> {
    const SETTING: Setting = T::SETTING;

    fn read(text: &str) -> Result<Self, Message> {
        T::read(text).map(Some)
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn is_blank(text: &str) -> bool {
        T::is_blank(text)
    }
}
