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

choice!(impl Game { DawsonsKayles "dawsons-kayles" "Dawson’s Kayles" });
choice!(impl Ending { Normal "normal" "Last move wins" });
choice!(enum First { You "you" "You", Computer "computer" "Computer" });
choice!(enum Opponent {
    Perfect "perfect" "Perfect",
    Medium "medium" "Medium",
    Easy "easy" "Easy",
    Human "human" "A friend",
});
choice!(enum Pace { Normal "normal" "Normal", Slow "slow" "Slow", Instant "instant" "Instant" });
choice!(enum Theme { Auto "auto" "Automatic", Light "light" "Light", Dark "dark" "Dark" });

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
