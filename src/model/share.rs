//! What a shared link holds.

use super::{
    app::App,
    choices::{Choice, Reveal, View},
    settings::{Name, Written},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// This game as it stands, and not only its starting board.
    pub with_moves: bool,
    pub locks: bool,
}

impl App {
    /// The game and the view, without what belongs to this screen: its theme, its pace, and
    /// the analysis that a teacher may have open.
    pub fn shared(&self) -> Written {
        let mut written = self.address();
        written.retain(|(name, _)| match name {
            Name::Moves => self.share.with_moves,
            Name::Theme | Name::Pace | Name::Analysis | Name::Layout => false,
            _ => true,
        });
        written.extend(self.settings.get(Name::Layout).map(|layout| (Name::Layout, layout)));
        if self.settings.is_locked() || (self.share.locks && self.view() != View::Table) {
            written.push((Name::Analysis, Reveal::Locked.name().into()));
        }
        written
    }
}
