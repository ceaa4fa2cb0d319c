//! What a shared link or an embed holds.

use super::Shell;
use crate::model::{
    game::{LiveGame, Record},
    settings::{
        Feature, Lesson, PracticeSeed, Presentation, Query, Reveal, Seed, Setting, View,
        holds_settings,
    },
    text::{Language, Message},
};

/// What is on screen behind the dialog.
pub struct Shared<'a> {
    pub game: &'a LiveGame,
    /// The settings of the activity that is showing.
    pub link: Query,
    pub title: Message,
}

impl Shell {
    pub(super) fn shared_record(&self, game: &LiveGame) -> Record {
        game.record().rewound(if self.share.with_moves { usize::MAX } else { 0 })
    }

    /// The game and the view, without what belongs to this screen: its theme, its pace, and the
    /// analysis that a teacher may have open.
    pub(super) fn shared_query(&self, shared: &Shared) -> Query {
        let (record, view) = (self.shared_record(shared.game), self.view());
        let own = shared.link.clone().with(&view).with(&self.shared_language());
        if own.has(Setting::Task) {
            return own.pinning(&View::Practice);
        }
        let own = if matches!(view, View::Learn | View::Practice) {
            own.with(&self.presentation.class)
        } else {
            own
        };
        let with_rules = own.clone().with(&record.rules.game).with(&record.rules.ending);
        let seed: Option<PracticeSeed> = own.read().unwrap_or_default();
        let seed = seed.map_or(Seed(record.seed.clone()), |PracticeSeed(seed)| seed);
        let query = match view {
            // The board is always there, so that nobody's stored opponent takes over the game.
            View::Play => with_rules
                .with(&record.move_list())
                .with(&record.first)
                .with(&shared.game.opponent()),
            View::Practice => with_rules.without(&[Setting::PracticeSeed]).pinning(&seed),
            View::Explore => return with_rules,
            View::Learn if own.read() == Ok(Some(Lesson::Challenge)) => own.pinning(&seed),
            View::Learn | View::Puzzles => return own,
            View::Teach | View::Marks => return own.only(&[Setting::View, Setting::Lang]),
        };
        // Only a link that pins everything is trusted to mean a seed that looks like settings.
        if holds_settings(&seed.0) {
            query.pinning(&record.first).pinning(&record.rules.ending)
        } else {
            query
        }
    }

    /// A language that was asked for is passed on. The browser's is not: others have their own.
    pub(super) fn shared_language(&self) -> Option<Language> {
        let was_chosen = self.presentation.chosen_language.is_some();
        self.share.fixes_language.unwrap_or(was_chosen).then(|| self.presentation.language())
    }

    pub(super) fn shares_locked(&self, shared: &Shared) -> bool {
        !self.presentation.allows(Feature::Aids) || (self.may_lock(shared) && self.share.locks)
    }

    /// What goes in a link, a file or a package.
    pub(super) fn link_query(&self, shared: &Shared) -> Query {
        let query = self.shared_query(shared).with(&self.presentation.layout);
        if self.shares_locked(shared) { query.with(&Reveal::Locked) } else { query }
    }

    /// A link cannot lock away the view that it opens.
    pub(super) fn may_lock(&self, shared: &Shared) -> bool {
        let opened = if shared.link.has(Setting::Task) { View::Practice } else { self.view() };
        let mut locked = Presentation::default();
        locked.analysis = Reveal::Locked;
        self.presentation.allows(Feature::Aids) && locked.offers(opened)
    }
}
