use strum::{IntoStaticStr, VariantArray};

use super::Choice;
use crate::{
    engine::Ending,
    model::text::{Message, message},
};

/// How much analysis is shown. From `Outcome` to `On`, each adds to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Reveal {
    Off,
    Outcome,
    Values,
    Sum,
    On,
    /// The winning moves, and nothing else.
    Moves,
    Locked,
}

impl Choice for Reveal {
    fn label(self) -> Message {
        message!(choice_analysis, choice = self.name())
    }
}

impl Reveal {
    pub fn shows(self, layer: Self) -> bool {
        (layer..=Self::On).contains(&self)
    }

    pub fn marks_moves(self) -> bool {
        matches!(self, Self::On | Self::Moves)
    }

    pub fn needs_analysis(self) -> bool {
        !matches!(self, Self::Off | Self::Locked)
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
