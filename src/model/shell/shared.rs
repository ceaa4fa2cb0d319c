//! What a shared link or an embed holds.

use super::Shell;
use crate::model::{
    game::{LiveGame, Record},
    settings::{Feature, Query, Reveal, ShareUrl, View},
};

/// What is on screen behind the dialog.
pub struct Shared<'a> {
    pub game: &'a LiveGame,
    /// The settings of that game, and of the activity that is showing.
    pub link: Query,
}

impl Shell {
    pub(super) fn public_page(&self) -> Option<&str> {
        let given = self.presentation.share_url.as_ref().map(|ShareUrl(page)| page.as_str());
        given.or(self.page_url.as_deref())
    }

    pub(super) fn shared_record(&self, game: &LiveGame) -> Record {
        game.record().rewound(if self.share.with_moves { usize::MAX } else { 0 })
    }

    /// The game and the view, without what belongs to this screen: its theme, its pace, and the
    /// analysis that a teacher may have open.
    pub(super) fn shared_query(&self, shared: &Shared) -> Query {
        shared
            .link
            .clone()
            .with(&self.shared_record(shared.game).move_list())
            .with(&self.view())
            .with(&self.presentation.language)
    }

    pub(super) fn shares_locked(&self) -> bool {
        !self.presentation.allows(Feature::Aids) || (self.may_lock() && self.share.locks)
    }

    pub(super) fn locked_if_asked(&self, query: Query) -> Query {
        if self.shares_locked() { query.with(&Reveal::Locked) } else { query }
    }

    pub(super) fn may_lock(&self) -> bool {
        self.presentation.allows(Feature::Aids) && self.view() != View::Explore
    }
}
