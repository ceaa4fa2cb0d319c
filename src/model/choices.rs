//! The settings that take one of a few named values.

use crate::engine::{Ending, Game, opponent::Level};

/// A value's name in links, and its label on screen.
pub type Names = &'static [(&'static str, &'static str)];

pub trait Choice: Copy + PartialEq + 'static {
    /// The default is first.
    const ALL: &'static [Self];
    const NAMES: Names;

    fn index(self) -> usize {
        Self::ALL.iter().position(|&choice| choice == self).unwrap_or(0)
    }

    fn name(self) -> &'static str {
        Self::NAMES[self.index()].0
    }

    fn label(self) -> &'static str {
        Self::NAMES[self.index()].1
    }
}

/// A [`Choice`] with its type erased, so that one parser and one control serve them all.
pub trait Slot {
    fn names(&self) -> Names;
    fn chosen(&self) -> usize;
    fn choose(&mut self, index: usize);

    fn chosen_name(&self) -> &'static str {
        self.names()[self.chosen()].0
    }
}

impl<T: Choice> Slot for T {
    fn names(&self) -> Names {
        T::NAMES
    }

    fn chosen(&self) -> usize {
        self.index()
    }

    fn choose(&mut self, index: usize) {
        *self = T::ALL.get(index).copied().unwrap_or(*self);
    }
}

macro_rules! choice {
    (impl $type:ident { $($variant:ident $name:literal $label:literal),+ $(,)? }) => {
        impl $crate::model::choices::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: $crate::model::choices::Names = &[$(($name, $label)),+];
        }
    };
    ($(#[$doc:meta])* enum $type:ident { $($variant:ident $name:literal $label:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $type { #[default] $($variant),+ }
        choice!(impl $type { $($variant $name $label),+ });
    };
}

pub(super) use choice;

choice!(impl Game {
    DawsonsKayles "dawsons-kayles" "Dawson’s Kayles",
    Kayles "kayles" "Kayles",
    DawsonsChess "dawsons-chess" "Dawson’s Chess",
});
choice!(impl Ending { Normal "normal" "Last move wins", Misere "misere" "Last move loses (misère)" });
choice!(enum First { You "you" "You", Computer "computer" "Computer" });
choice!(enum Opponent {
    Perfect "perfect" "Perfect",
    Medium "medium" "Medium",
    Easy "easy" "Easy",
    Human "human" "A friend",
});
choice!(enum Pace { Normal "normal" "Normal", Slow "slow" "Slow", Instant "instant" "Instant" });
choice!(enum Theme {
    Auto "auto" "Automatic",
    Light "light" "Light",
    Dark "dark" "Dark",
    Projector "projector" "Projector",
});
choice!(enum Layout { Circle "circle" "On a circle", Line "line" "In straight lines" });
choice!(enum Controls {
    Full "full" "Everything",
    Minimal "minimal" "Undo and Restart",
    None "none" "A still figure",
});
choice!(enum View {
    Play "play" "Play",
    Learn "learn" "Learn",
    Practice "practice" "Practice",
    Table "table" "Table",
});
choice!(enum Difficulty { One "1" "1: small rows", Two "2" "2: sums of rows", Three "3" "3: big boards" });
choice!(enum Kind {
    All "all" "All kinds",
    Outcome "outcome" "P or N?",
    Value "value" "What is it worth?",
    Move "move" "Find a winning move",
    Side "side" "First or second?",
});
choice!(enum Chart {
    Rows "rows" "Rows",
    Rings "rings" "Rings",
    Blank "blank" "Blank: P or N",
    BlankValues "blank-values" "Blank: values",
    Octal "octal" "Other games",
});
choice!(
    /// How much analysis is shown. From `Outcome` to `On`, each adds to the last.
    enum Reveal {
        Off "off" "Off",
        Outcome "outcome" "P or N",
        Values "values" "Values of the rows",
        Sum "sum" "The nim-sum",
        On "on" "Winning moves",
        Locked "locked" "Locked away",
    }
);

impl Reveal {
    pub fn shows(self, layer: Self) -> bool {
        self != Self::Locked && self >= layer
    }

    /// The layers that have something to show. Misère play has no values and no sum.
    fn layers(ending: Ending) -> &'static [Self] {
        match ending {
            Ending::Normal => &[Self::Outcome, Self::Values, Self::Sum, Self::On],
            Ending::Misere => &[Self::Outcome, Self::On],
        }
    }

    pub fn more(self, ending: Ending) -> Option<Self> {
        Self::layers(ending).iter().copied().find(|&layer| layer > self)
    }

    pub fn less(self, ending: Ending) -> Option<Self> {
        Self::layers(ending).iter().copied().rfind(|&layer| layer < self)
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
        Self::ALL.iter().copied().find(|harder| harder.easier() == Some(self))
    }
}

impl Pace {
    /// How long the computer waits before it lights its pair, and again before it plays it.
    pub fn pause_ms(self) -> u32 {
        match self {
            Self::Normal => 500,
            Self::Slow => 1300,
            Self::Instant => 0,
        }
    }
}
