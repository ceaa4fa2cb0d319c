//! Play's settings, in and out.

use super::{Play, kept::kept_tally, state::Stage};
use crate::{
    engine::{BoardSpec, Rules, notation::text::excerpt, try_deal},
    model::{
        activity::{Context, Outbox},
        game::{Record, admit, usual_board},
        settings::{Changes, MoveList, Origin, Problem, Problems, Seed, Setting, holds_settings},
        text::message,
    },
};

impl Play {
    pub(super) fn take_settings(
        &mut self,
        changes: &Changes,
        context: &Context,
        outbox: &mut Outbox,
    ) {
        if context.presentation.analysis.needs_analysis() {
            self.last_layer = context.presentation.analysis;
        }
        let opponent = changes.take(&mut outbox.problems);
        let is_afresh = changes.origin == Origin::Link && changes.touches(&Setting::OF_THE_GAME);
        let record = is_afresh.then(|| self.read_record(changes, &mut outbox.problems));
        if is_afresh {
            self.stage = Stage::Playing;
        }
        if is_afresh || opponent.is_some() {
            self.change_game(outbox, |game| {
                game.set_opponent(opponent.unwrap_or(game.chosen_opponent()));
                if let Some(record) = &record {
                    game.replace(record);
                    kept_tally(game, context).inspect(|&tally| game.restore_tally(tally));
                }
            });
        }
        if changes.origin == Origin::Screen {
            self.choose_rules(changes, outbox);
        }
        self.keep_tally(context, outbox);
    }

    fn choose_rules(&mut self, changes: &Changes, outbox: &mut Outbox) {
        let mut rules = self.game.rules();
        changes.update(&mut rules.game, &mut outbox.problems);
        changes.update(&mut rules.ending, &mut outbox.problems);
        if rules != self.game.rules() {
            let is_other_game = rules.game != self.game.rules().game;
            let setting = if is_other_game { Setting::Game } else { Setting::Ending };
            self.change_rules(rules, setting, outbox);
        }
    }

    /// Without one, only a new board draws a new seed, so that setting `moves` does not deal again.
    fn read_seed(&self, changes: &Changes, problems: &mut Problems) -> Option<Seed> {
        let given: Option<Seed> = changes.read(problems).flatten();
        if let Some(Seed(text)) = &given
            && holds_settings(text)
            && !changes.is_as_the_page_writes()
        {
            let message = message!(error_seed_holds_settings, text = excerpt(text));
            problems.report(Problem { setting: Setting::Seed, message });
        }
        let keeps_seed = !changes.touches(&[Setting::Board, Setting::Seed]);
        given.or_else(|| keeps_seed.then(|| Seed(self.game.record().seed.clone())))
    }

    fn read_record(&mut self, changes: &Changes, problems: &mut Problems) -> Record {
        let written = changes.read(problems).flatten();
        let mut moves: MoveList = changes.read(problems).unwrap_or_default();
        let first = changes.read(problems).unwrap_or_default();
        let given_seed = self.read_seed(changes, problems);
        let seed = given_seed.clone().map_or_else(|| self.seeds.draw(), |Seed(seed)| seed);
        let game = changes.read(problems).unwrap_or_default();
        let rules = Rules::new(game, changes.read(problems).unwrap_or_default());
        let mut source = written.unwrap_or(usual_board(rules));
        if let Err(cause) = admit(source, rules, &seed) {
            problems.report(Problem::naming(Setting::Board, cause));
            (source, moves) = (usual_board(rules), MoveList::default());
        }
        // A link pins a deal as its picture. Knowing it again lets New game deal after a reload.
        if let (BoardSpec::Picture(board), Some(_)) = (source, given_seed)
            && try_deal(board.size(), &seed, rules) == Some(board)
        {
            source = BoardSpec::Deal(board.size());
        }
        let mut record = Record::new(source, rules, &seed, first);
        if let Err(cause) = record.replay(&moves) {
            problems.report(Problem::naming(Setting::Moves, cause));
        }
        record
    }
}
