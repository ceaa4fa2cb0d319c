//! What a shared link or an embed holds.

use super::Shell;
use crate::model::{
    game::{LiveGame, Record},
    settings::{Feature, MoveList, Presentation, Query, Reveal, Route},
    text::{Language, Message},
};

/// What is on screen behind the dialog.
pub struct Shared<'a> {
    pub game: &'a LiveGame,
    pub route: Route,
    pub title: Message,
}

impl Shell {
    pub(super) fn shared_record(&self, game: &LiveGame) -> Record {
        game.record().rewound(if self.share.with_moves { usize::MAX } else { 0 })
    }

    /// The game and the view, without what belongs to this screen: its theme, its pace, and the
    /// analysis that a teacher may have open.
    pub(super) fn shared_route(&self, shared: &Shared) -> Route {
        let mut route = shared.route.clone();
        route.looks.language = self.shared_language();
        if !self.share.with_moves {
            route.play.moves = MoveList::default();
        }
        route
    }

    /// A language that was asked for is passed on. The browser's is not: others have their own.
    pub(super) fn shared_language(&self) -> Option<Language> {
        let was_chosen = self.presentation.looks.language.is_some();
        self.share.fixes_language.unwrap_or(was_chosen).then(|| self.presentation.language())
    }

    pub(super) fn shares_locked(&self, shared: &Shared) -> bool {
        !self.presentation.allows(Feature::Aids) || (self.may_lock(shared) && self.share.locks)
    }

    /// What goes in a link, a file or a package.
    pub(super) fn link_query(&self, shared: &Shared) -> Query {
        let mut route = self.shared_route(shared);
        route.looks.layout = self.presentation.looks.layout;
        if self.shares_locked(shared) {
            route.looks.analysis = Reveal::Locked;
        }
        route.write()
    }

    /// A link cannot lock away the view that it opens.
    pub(super) fn may_lock(&self, shared: &Shared) -> bool {
        let mut locked = Presentation::default();
        locked.looks.analysis = Reveal::Locked;
        self.presentation.allows(Feature::Aids) && locked.offers(shared.route.common.view)
    }
}
