//! How Play answers the app.

use super::Play;
use crate::{
    engine::{Budget, Pending},
    model::{
        activity::{Activity, Context, Outbox},
        game::Ticket,
        question::Report,
        settings::{CommonRoute, Feature, Reveal, Route, Setting},
        text::Message,
    },
};

impl Activity for Play {
    fn choose(
        &mut self,
        setting: Setting,
        text: &str,
        context: &Context,
        outbox: &mut Outbox,
    ) -> Result<(), Message> {
        self.take_choice(setting, text, outbox)?;
        self.keep_tally(context, outbox);
        Ok(())
    }

    fn write_route(&self, route: &mut Route, context: &Context) {
        let own = self.shared_route(context);
        (route.play, route.common) =
            (own.play, CommonRoute { view: route.common.view, ..own.common });
    }

    fn shared_route(&self, _: &Context) -> Route {
        self.game.record().route(self.game.opponent())
    }

    /// The address always holds the game.
    fn is_under_way(&self, _: &Context) -> bool {
        true
    }

    fn think(
        &mut self,
        context: &Context,
        _: &mut Outbox,
        budget: &mut Budget,
    ) -> Result<(), Pending> {
        if let Some(run) = self.second_tries(context) {
            return run.think(budget);
        }
        let record = self.game.record();
        if record.rules.needs_search() {
            self.search_outcomes(context, budget)?;
        }
        let is_told =
            self.reveal(context).shows(Reveal::Outcome) && context.allows(Feature::Playing);
        let board = self.shown_record(context).board();
        let length = is_told.then(|| board.remoteness(record.rules, budget).ok()).flatten();
        length.transpose().map(drop)
    }

    fn reply_due(&self, context: &Context) -> Option<Ticket> {
        let is_decided = || self.seek_reply(context, &mut { Budget::GLANCE }).is_ok();
        self.game.reply_due().filter(|_| self.may_reply(context) && is_decided())
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        if let Some(mv) = self.game.advance_reply(ticket, context.presentation.looks.pace) {
            self.make_move(mv, context, outbox);
        }
    }

    fn question(&self, context: &Context) -> Option<Report> {
        self.second_tries(context)?.report()
    }
}

impl Play {
    /// Searches for the computer's move. The game goes on whichever view is showing.
    pub fn seek_reply(&self, context: &Context, budget: &mut Budget) -> Result<(), Pending> {
        let is_wanted = self.game.reply_due().is_some() && self.may_reply(context);
        if is_wanted && self.game.rules().needs_search() {
            self.game.find_reply(budget)?;
        }
        Ok(())
    }

    fn search_outcomes(&self, context: &Context, budget: &mut Budget) -> Result<(), Pending> {
        let record = self.game.record();
        if self.reveal(context).needs_analysis() || self.game.hints() > 0 {
            self.shown_record(context).board().analysis(record.rules, budget)?;
        }
        // The review needs every board of the game, and Why the last two.
        let boards = match context.allows(Feature::Advice) {
            true if record.is_over() => usize::MAX,
            true if self.shows_why() => 2,
            _ => 0,
        };
        for moves in (0..=record.moves().len()).rev().take(boards) {
            record.board_after(moves).outcome(record.rules, budget)?;
        }
        Ok(())
    }

    /// An opening move waits for its reader, and a still figure never moves.
    fn may_reply(&self, context: &Context) -> bool {
        let is_opening = self.is_newcomer || self.game.last_move().is_none();
        context.allows(Feature::Playing)
            && !self.is_setting_up(context)
            && (context.is_in_view || !is_opening)
    }
}
