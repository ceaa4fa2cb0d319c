//! What a shared link or an embed holds.

use super::{Shell, share_choices::ShareChoices};
use crate::{
    engine::{Budget, MayWait, Searches},
    model::{
        activity::{Shareable, Subject},
        game::GameRecord,
        settings::{Feature, MoveList, Opponent, Presentation, Query, Reveal, Route},
    },
};

/// What an activity can send, with what a person has chosen in Send. This screen's theme, pace and
/// analysis are left out, since a teacher may have the answers open.
pub struct Sharing<'a> {
    pub(super) choices: &'a ShareChoices,
    pub(super) presentation: &'a Presentation,
    /// The address that links lead to, if there is one.
    pub(super) page: Option<&'a str>,
    pub(super) searches: &'a Searches,
    pub(super) route: Route,
    pub(super) subject: Subject,
}

impl<'a> Sharing<'a> {
    pub fn new(shell: &'a Shell, Shareable { mut route, mut subject }: Shareable) -> Self {
        let (choices, presentation) = (&shell.share, &shell.presentation);
        if let Subject::Game(record, _) = &mut subject
            && choices.from_start
        {
            (*record, route.play.moves) = (record.rewound(0), MoveList::default());
        }
        // A language that was asked for is passed on. The browser's is not: others have their own.
        let fixes_language =
            choices.fixes_language.unwrap_or(presentation.looks.language.is_some());
        route.looks.language = fixes_language.then(|| presentation.language());
        Self {
            choices,
            presentation,
            page: shell.public_page(),
            searches: &shell.around.searches,
            route,
            subject,
        }
    }

    /// What goes in a link, a file or a package.
    pub(super) fn link(&self) -> Query {
        let mut route = self.route.clone();
        route.looks.layout = self.presentation.looks.layout;
        if self.game().is_some() {
            route.looks.marks = self.presentation.looks.marks.clone();
        }
        if self.is_locked() {
            route.looks.analysis = Reveal::Locked;
        }
        route.write()
    }

    pub(super) fn is_locked(&self) -> bool {
        !self.presentation.allows(Feature::Aids) || (self.may_lock() && self.choices.locks)
    }

    /// A link cannot lock away the view that it opens.
    pub(super) fn may_lock(&self) -> bool {
        let mut locked = Presentation::default();
        locked.looks.analysis = Reveal::Locked;
        self.presentation.allows(Feature::Aids) && locked.offers(self.route.common.view)
    }

    pub(super) fn game(&self) -> Option<(&GameRecord, Opponent)> {
        if let Subject::Game(record, opponent) = &self.subject {
            Some((record, *opponent))
        } else {
            None
        }
    }

    pub(super) fn is_work(&self) -> bool {
        matches!(self.subject, Subject::Work(_))
    }

    pub(super) fn shows_builder(&self) -> bool {
        self.choices.shows_more
            && self.choices.shows_builder
            && self.presentation.allows(Feature::Copying)
    }

    /// Searches for what the builder says about the game.
    pub fn think(&self, budget: &mut Budget) -> MayWait {
        if let Some((record, _)) = self.game().filter(|_| self.shows_builder()) {
            self.searches.analysis(&record.board(), record.rules, budget)?;
        }
        Ok(())
    }
}
