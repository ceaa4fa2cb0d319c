//! What the rest of the app asks of Play.

use super::{NewGameScreen, Play, Start, dealer::with_rules, stage::Stage};
use crate::{
    engine::{Budget, MayWait, Rules},
    model::{
        activity::{Activity, Context, InPlay, Outbox, Request, RuleChoice, Shareable, Subject},
        game::Ticket,
        question::Run,
        settings::{Feature, First, Reveal, Route, Setting},
        text::message,
    },
};
use std::borrow::Cow;

impl Activity for Play {
    fn rules(&self, _: &Context) -> Rules {
        self.game.rules()
    }

    fn rule_choice(&self) -> RuleChoice {
        RuleChoice::OfTheGame
    }

    fn choose(&mut self, setting: Setting, route: Route, context: &Context, outbox: &mut Outbox) {
        if setting == Setting::Opponent {
            self.set_opponent(route.play.opponent, outbox);
        } else if let (Setting::First, Stage::ChoosingGame(first)) = (setting, &mut self.stage) {
            *first = route.play.first;
        } else if setting == Setting::First && route.play.first != self.game.record().first {
            self.begin(Start::SwapSides, context, outbox);
        } else if route.rules() != self.game.rules() {
            let next = with_rules(route.rules(), self.game.record(), context.searches);
            if next.is_ok() && self.game.last_move().is_some() {
                outbox.ask(Request::Notice(message!(settings_game_restarted)));
            }
            self.go_on_to(next.map(Some), self.game.chosen_opponent(), setting, outbox);
        }
    }

    fn after_change(&mut self, _: InPlay, context: &Context, outbox: &mut Outbox) {
        let chosen = Some(context.presentation.looks.analysis).filter(|it| it.needs_analysis());
        self.panels.last_layer = chosen.or(self.panels.last_layer);
        let shows_why = self.panels.shows_why(&self.game) && context.allows(Feature::Advice);
        let is_helped = shows_why || self.stage(context).reveal(context).needs_analysis();
        if is_helped && self.game.to_move().is_some() {
            self.game.note_analysis();
        }
        self.kept_tally.keep(&self.game, context, outbox);
    }

    fn write_route(&self, route: &mut Route) {
        let record = self.replay.as_ref().map_or(self.game.record(), |replay| &replay.whole);
        let Route { mut play, common, .. } = record.route(self.game.opponent());
        play.step.0 = self.replay.as_ref().map_or(0, |replay| replay.step as u64);
        (route.play, route.common.game, route.common.ending) = (play, common.game, common.ending);
    }

    fn is_under_way(&self, _: &Context) -> bool {
        true
    }

    fn sub_page(&self) -> Option<&'static str> {
        self.stage.page()
    }

    fn show_sub_page(&mut self, name: Option<&str>) {
        if name == Some(NewGameScreen::PAGE) && self.sub_page() != name {
            self.stage = Stage::ChoosingGame(First::You);
        } else if self.sub_page().is_some_and(|page| name != Some(page)) {
            self.stage = Stage::Playing;
        }
    }

    fn shareable(&self, _: &Context) -> Option<Shareable> {
        let (record, opponent) = (self.game.record().clone(), self.game.opponent());
        Some(Shareable { route: record.route(opponent), subject: Subject::Game(record, opponent) })
    }

    fn think(&mut self, context: &Context, _: &mut Outbox, budget: &mut Budget) -> MayWait {
        let (stage, record) = (self.stage(context), self.game.record());
        if let Some(run) = stage.second_tries() {
            return run.think(context.searches, budget);
        }
        let (board, reveal, rules) =
            (stage.shown(record).board(), stage.reveal(context), record.rules);
        if rules.needs_search() && (reveal.needs_analysis() || self.game.hints() > 0) {
            context.searches.analysis(&board, rules, budget)?;
        }
        // The review needs every board of the game, and Why the last two.
        let boards = match rules.needs_search() && context.allows(Feature::Advice) {
            true if record.is_over() => usize::MAX,
            true if self.panels.shows_why(&self.game) => 2,
            _ => 0,
        };
        for moves in (0..=record.moves().len()).rev().take(boards) {
            context.searches.outcome(&record.board_after(moves), rules, budget)?;
        }
        let tells_length = reveal.shows(Reveal::Outcome)
            && context.allows(Feature::Playing)
            && self.replay.is_none();
        if tells_length && let Ok(search) = context.searches.remoteness(&board, rules, budget) {
            search?;
        }
        Ok(())
    }

    fn run(&self, context: &Context) -> Option<Cow<'_, Run>> {
        self.stage(context).second_tries().map(Cow::Borrowed)
    }

    fn reply_due(&self, context: &Context) -> Option<Ticket> {
        let is_decided = || self.seek_reply(context, &mut { Budget::GLANCE }).is_ok();
        self.game.reply_due().filter(|_| self.may_reply(context) && is_decided())
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        if let Some(mv) =
            self.game.advance_reply(ticket, context.presentation.looks.pace, context.searches)
        {
            self.make_move(mv, outbox);
        }
    }
}
