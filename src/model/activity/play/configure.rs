//! Play's settings, in and out.

use super::{
    Play,
    state::{Stage, usual_board},
};
use crate::{
    engine::{BoardSpec, Rules},
    model::{
        activity::{Context, Outbox},
        game::Record,
        settings::{Changes, MoveList, Origin, Problem, Problems, Query, Reveal, Seed, Setting},
    },
};

impl Play {
    pub(super) fn take_settings(
        &mut self,
        changes: &Changes,
        context: &Context,
        outbox: &mut Outbox,
    ) {
        if context.presentation.analysis.shows(Reveal::Outcome) {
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
                game.set_opponent(opponent.unwrap_or(game.opponent()));
                record.inspect(|record| game.replace(record));
            });
        }
        if changes.origin == Origin::Screen {
            self.choose_rules(changes, outbox);
        }
    }

    /// Every setting that decides what is played.
    pub fn pinned(&self) -> Query {
        let record = self.game.record();
        Query::default()
            .pinning(&record.pinned_start())
            .with(&record.move_list())
            .pinning(&record.first)
            .pinning(&self.game.opponent())
            .pinning(&Seed(record.seed.clone()))
            .pinning(&record.rules.game)
            .pinning(&record.rules.ending)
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

    fn read_record(&mut self, changes: &Changes, problems: &mut Problems) -> Record {
        let mut source = changes.read(problems).flatten().unwrap_or_else(usual_board);
        let mut moves: MoveList = changes.read(problems).unwrap_or_default();
        let first = changes.read(problems).unwrap_or_default();
        let seed: Option<Seed> = changes.read(problems).flatten();
        let game = changes.read(problems).unwrap_or_default();
        let rules = Rules::new(game, changes.read(problems).unwrap_or_default());
        if let Err(cause) = rules.allows(source.size()) {
            problems.report(Problem::naming(Setting::Board, cause.into()));
            (source, moves) = (usual_board(), MoveList::default());
        }
        // A link pins a deal as its picture. Knowing it again lets New game deal after a reload.
        if let (BoardSpec::Picture(board), Some(Seed(seed))) = (source, &seed)
            && BoardSpec::Deal(board.size()).board(seed, rules) == board
        {
            source = BoardSpec::Deal(board.size());
        }
        let seed = seed.map_or_else(|| self.seeds.draw(), |Seed(seed)| seed);
        let mut record = Record::new(source, rules, &seed, first);
        if let Err(cause) = record.replay(&moves) {
            problems.report(Problem::naming(Setting::Moves, cause));
        }
        record
    }
}
