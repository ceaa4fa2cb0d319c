use strum::{IntoStaticStr, VariantArray};

use super::Choice;
use crate::model::text::{Message, message};

/// Which activity is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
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
    /// Practice has a tab only while it holds a task.
    pub const TABS: &[Self] =
        &[Self::Play, Self::Puzzles, Self::Learn, Self::Explore, Self::Teach, Self::Practice];

    /// The view that it is reached from, while it has no tab.
    pub fn parent(self) -> Self {
        if self == Self::Marks { Self::Teach } else { Self::Learn }
    }

    /// It shows answers or marks.
    pub fn is_for_teacher(self) -> bool {
        matches!(self, Self::Teach | Self::Marks)
    }
}

impl Choice for View {
    fn label(self) -> Message {
        message!(choice_view, choice = self.name())
    }

    fn other_name(self) -> Option<&'static str> {
        (self == Self::Explore).then_some("explore")
    }
}
