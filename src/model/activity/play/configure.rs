//! Play's settings.

use super::{Play, kept::kept_tally, state::Stage};
use crate::{
    engine::{BoardSpec, Rules, try_deal},
    model::{
        activity::{Context, Outbox, Seeds},
        game::{Record, admit, usual_board},
        settings::{Opponent, PlayRoute, Problem, Problems, Seed, Setting},
        text::Message,
    },
};

impl Play {
    pub fn open(
        &mut self,
        route: &PlayRoute,
        rules: Rules,
        context: &Context,
        outbox: &mut Outbox,
    ) {
        let record = opening(route, rules, &mut self.seeds, &mut outbox.problems);
        self.stage = Stage::Playing;
        self.change_game(outbox, |game| {
            game.set_opponent(route.opponent);
            game.replace(&record);
            if let Some(tally) = kept_tally(game, context) {
                game.restore_tally(tally);
            }
        });
    }

    pub fn set_opponent(&mut self, opponent: Opponent, outbox: &mut Outbox) {
        self.change_game(outbox, |game| game.set_opponent(opponent));
    }

    /// Call when the looks may have changed.
    pub fn note_looks(&mut self, context: &Context, outbox: &mut Outbox) {
        if context.presentation.looks.analysis.needs_analysis() {
            self.last_layer = context.presentation.looks.analysis;
        }
        self.keep_tally(context, outbox);
    }

    pub(super) fn take_choice(
        &mut self,
        setting: Setting,
        text: &str,
        outbox: &mut Outbox,
    ) -> Result<(), Message> {
        let mut route = self.game.record().route(self.game.chosen_opponent());
        route.set(setting, text)?;
        self.set_opponent(route.play.opponent, outbox);
        if route.rules() != self.game.rules() {
            self.change_rules(route.rules(), setting, outbox);
        }
        Ok(())
    }
}

/// The game that a route gives. What cannot be played is left out, and named among the problems.
fn opening(route: &PlayRoute, rules: Rules, seeds: &mut Seeds, problems: &mut Problems) -> Record {
    let seed = route.seed.clone().map_or_else(|| seeds.draw(), |Seed(seed)| seed);
    let mut source = route.board.unwrap_or(usual_board(rules));
    if let Err(cause) = admit(source, rules, &seed) {
        problems.report(Problem::naming(Setting::Board, cause));
        return Record::new(usual_board(rules), rules, &seed, route.first);
    }
    // A link pins a deal as its picture. Knowing it again lets New game deal after a reload.
    if let (BoardSpec::Picture(board), Some(_)) = (source, &route.seed)
        && try_deal(board.size(), &seed, rules) == Some(board)
    {
        source = BoardSpec::Deal(board.size());
    }
    let mut record = Record::new(source, rules, &seed, route.first);
    if let Err(cause) = record.replay(&route.moves) {
        problems.report(Problem::naming(Setting::Moves, cause));
    }
    record
}
