use super::{
    KeyPress, PlayAction, ReplayAction, Start,
    dealer::Dealer,
    kept_tally::KeptTally,
    panels::Panels,
    replay::Replay,
    rings::won_ring,
    second_try::{found_move, second_tries},
    stage::Stage,
};
use crate::{
    engine::{BoardSpec, Budget, MayWait, Move, Rules},
    model::{
        activity::{
            Activity, Context, Effect, Event, GameState, Outbox, Request, Seeds, update_run,
        },
        board::{Aim, Gesture, edited},
        game::{GameRecord, LiveGame, Player, usual_board},
        settings::{
            Choice, Controls, Feature, First, Marks, Opponent, PlayRoute, Problem, Reveal, Setting,
        },
        store::Entry,
        text::Message,
    },
};

/// A game against the computer or a friend. It goes on whichever view is showing.
#[derive(Clone, Debug)]
pub struct Play {
    pub(super) game: LiveGame,
    pub(super) stage: Stage,
    /// With `controls=replay`, the author's game, which `game` follows.
    pub(super) replay: Option<Replay>,
    pub(super) panels: Panels,
    /// No person has made a move here yet.
    pub(super) is_newcomer: bool,
    dealer: Dealer,
    pub(super) kept_tally: KeptTally,
}

impl Play {
    pub fn new(entropy: &str) -> Self {
        let record =
            GameRecord::new(usual_board(Rules::default()), Rules::default(), "", First::You);
        Self {
            game: LiveGame::new(&record, Opponent::Perfect),
            stage: Stage::Playing,
            replay: None,
            panels: Panels::default(),
            is_newcomer: true,
            dealer: Dealer(Seeds::new(entropy, "play")),
            kept_tally: KeptTally::default(),
        }
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    pub(super) fn stage(&self, context: &Context) -> &Stage {
        self.stage.allowed(context)
    }

    pub fn open(
        &mut self,
        route: &PlayRoute,
        rules: Rules,
        context: &Context,
        outbox: &mut Outbox,
    ) {
        let whole = self.dealer.opening(route, rules, context.searches, outbox);
        let is_replay = context.presentation.controls() == Controls::Replay;
        self.replay = is_replay.then(|| Replay::open(whole.clone(), route.step, outbox));
        let record = self.replay.as_ref().map_or(whole, Replay::record);
        self.stage = Stage::Playing;
        self.change_game(outbox, |game| {
            game.set_opponent(route.opponent);
            game.replace(&record);
            if let Some(tally) = KeptTally::find(game, context) {
                game.restore_tally(tally);
            }
        });
    }

    pub fn set_opponent(&mut self, opponent: Opponent, outbox: &mut Outbox) {
        self.change_game(outbox, |game| game.set_opponent(opponent));
    }

    pub fn update(&mut self, action: PlayAction, context: &Context, outbox: &mut Outbox) {
        let action = match &self.replay {
            Some(replay) => replay.meaning_of(action, &self.game),
            None => action,
        };
        let panels = &mut self.panels;
        match action {
            PlayAction::Replay(action) => self.go_in_replay(action, outbox),
            PlayAction::Board(gesture) => self.touch_board(gesture, context, outbox),
            PlayAction::Undo => self.change_game(outbox, LiveGame::undo),
            PlayAction::Redo => self.change_game(outbox, LiveGame::redo),
            PlayAction::Hint => {
                panels.asked_why = None;
                self.game.take_hint();
            }
            PlayAction::ToggleWhy => {
                panels.asked_why = (!panels.shows_why(&self.game)).then(|| self.game.board());
                self.game.put_hint_away();
            }
            PlayAction::ToggleNumbers => panels.shows_numbers = !panels.shows_numbers,
            PlayAction::ToggleRowValues => panels.shows_row_values = !panels.shows_row_values,
            PlayAction::ToggleMoves => panels.shows_moves = !panels.shows_moves,
            PlayAction::OpenNewGame => self.stage = Stage::ChoosingGame(First::You),
            PlayAction::Begin(start) => self.begin(start, context, outbox),
            PlayAction::PlayBoard(source) => {
                self.stage = Stage::Playing;
                self.begin(Start::OnBoard(source), context, outbox);
            }
            PlayAction::SetUp => self.set_up(context, outbox),
            PlayAction::ShowLayer(chosen) => {
                match (&mut self.stage, context.presentation.looks.analysis) {
                    (Stage::SettingUp { layer, .. }, Reveal::Off) => *layer = chosen,
                    _ => outbox.ask(Request::set(Setting::Analysis, chosen)),
                }
            }
            PlayAction::Revisit(moves) => self.stage = Stage::Revisiting(moves),
            PlayAction::RetrySlips => {
                let run = second_tries(&self.game, context);
                self.stage = run.map_or(Stage::Playing, |run| Stage::Retrying(Box::new(run)));
            }
            PlayAction::Retry(action) => {
                if let Stage::Retrying(run) = &mut self.stage {
                    let judged = update_run(run, action, context, outbox);
                    outbox.emit_verdict(judged);
                }
            }
            PlayAction::BackToGame => self.stage = Stage::Playing,
            PlayAction::PlayOn => {
                let run = self.stage(context).second_tries();
                if let Some((mv, moves)) = run.and_then(|run| found_move(run, self.game.record())) {
                    self.game.go_back_to(moves);
                    self.make_move(mv, outbox);
                }
            }
            PlayAction::Ask(request) => outbox.ask(request),
        }
    }

    /// What a key does, wherever the focus is.
    pub fn shortcut(&self, press: &KeyPress, context: &Context) -> Option<PlayAction> {
        if self.is_watching() {
            let is_right_to_left = context.presentation.language().direction() == "rtl";
            return ReplayAction::of_key(press, is_right_to_left).map(PlayAction::Replay);
        }
        let takes_keys = context.allows(Feature::Tools) && self.sub_page().is_none();
        PlayAction::of_key(press).filter(|_| takes_keys)
    }

    /// A person's move, from a script.
    pub fn play_written(&mut self, written: &str, outbox: &mut Outbox) -> Result<(), Message> {
        if self.is_watching() {
            self.game.board().read_move(written, self.game.rules())?;
            self.go_in_replay(ReplayAction::PlayOn, outbox);
        }
        self.game.read_move(written).map(|mv| self.make_move(mv, outbox))
    }

    /// Searches for the computer's move.
    pub fn seek_reply(&self, context: &Context, budget: &mut Budget) -> MayWait {
        let is_wanted = self.game.reply_due().is_some() && self.may_reply(context);
        if is_wanted && self.game.rules().needs_search() {
            self.game.find_reply(context.searches, budget)?;
        }
        Ok(())
    }

    /// An opening move waits for its reader, and a still figure never moves.
    pub(super) fn may_reply(&self, context: &Context) -> bool {
        let is_opening = self.is_newcomer || self.game.last_move().is_none();
        context.allows(Feature::Playing)
            && !self.is_watching()
            && !matches!(self.stage(context), Stage::SettingUp { .. } | Stage::ChoosingGame(_))
            && (context.is_in_view || !is_opening)
    }

    fn is_watching(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| !replay.is_played_on)
    }

    fn go_in_replay(&mut self, action: ReplayAction, outbox: &mut Outbox) {
        if let Some(replay) = &mut self.replay {
            replay.update(action);
            let record = replay.record();
            self.change_game(outbox, |game| game.replace(&record));
        }
    }

    fn touch_board(&mut self, gesture: Gesture, context: &Context, outbox: &mut Outbox) {
        let previews = self.stage(context).reveal(context).shows(Reveal::Outcome);
        if let Stage::SettingUp { aim, .. } = &mut self.stage
            && context.allows(Feature::SetUp)
        {
            if let Some(board) = edited(self.game.board(), aim, gesture) {
                self.begin(Start::OnBoard(BoardSpec::of(board)), context, outbox);
            }
        } else if let Some(mv) = self.game.choose(gesture, previews) {
            self.make_move(mv, outbox);
        }
    }

    pub(super) fn make_move(&mut self, mv: Move, outbox: &mut Outbox) {
        let [player, _] = self.game.record().sides(self.game.opponent());
        self.game.play(mv);
        self.stage = Stage::Playing;
        self.is_newcomer &= player == Player::Computer;
        outbox.effects.push(Effect::Sound("knock"));
        if self.game.is_won_by_person() {
            outbox.effects.push(Effect::Sound("chime"));
        }
        if let Some(size) = won_ring(&self.game) {
            outbox.remember(Entry::WonRing(size));
        }
        for event in Event::of_move(mv, player, &self.game) {
            outbox.emit(event);
        }
    }

    pub(super) fn begin(&mut self, start: Start, context: &Context, outbox: &mut Outbox) {
        let is_setting_up = self.stage(context).is_setting_up();
        let mut next =
            self.dealer.next(&start, self.game.record(), is_setting_up, context.searches);
        let mut opponent = self.game.chosen_opponent();
        if let Stage::ChoosingGame(first) = self.stage {
            if let Ok(Some(record)) = &mut next {
                record.first = if opponent == Opponent::Human { First::You } else { first };
            }
            self.stage = Stage::Playing;
        }
        if let Ok(Some(record)) = &mut next {
            let presentation = context.presentation;
            // With a list of controls, who starts is the author's choice, or has a control of its own.
            if presentation.controls().is_listed() && start != Start::SwapSides {
                record.first = self.game.record().first;
            }
            // Marks are about the link's own board.
            let is_other_board = record.start() != self.game.record().start();
            if is_other_board
                && context.allows(Feature::Tools)
                && presentation.looks.marks != Marks::default()
            {
                outbox.ask(Request::set(Setting::Mark, Marks::default()));
            }
        }
        if let Start::Rematch(other) = start {
            opponent = other;
            outbox.remember(Entry::Preference(Setting::Opponent, other.name().into()));
        }
        self.go_on_to(next, opponent, Setting::Board, outbox);
    }

    /// If there can be no next game, the message is about the setting that asked for it.
    pub(super) fn go_on_to(
        &mut self,
        next: Result<Option<GameRecord>, Message>,
        opponent: Opponent,
        setting: Setting,
        outbox: &mut Outbox,
    ) {
        match next {
            Err(message) => outbox.add_problem(Problem { setting, message }),
            Ok(None) => outbox.clear_problem(setting),
            Ok(Some(record)) => {
                for setting in Setting::OF_THE_GAME {
                    outbox.clear_problem(setting);
                }
                self.change_game(outbox, |game| {
                    game.begin(record);
                    game.set_opponent(opponent);
                });
            }
        }
    }

    fn set_up(&mut self, context: &Context, outbox: &mut Outbox) {
        self.stage = Stage::Playing;
        // Set-up shows the analysis of this position, and Undo leads back to the game that it is from.
        if self.game.to_move().is_some() {
            self.game.note_analysis();
            self.kept_tally.keep(&self.game, context, outbox);
        }
        let record = self.game.record();
        if !record.moves().is_empty() || record.first == First::Computer {
            self.begin(Start::OnBoard(BoardSpec::of(record.board())), context, outbox);
        }
        self.game.choose(Gesture::Cancel, false);
        self.stage = Stage::setting_up(context);
        outbox.effects.push(Effect::ScrollToTop);
    }

    /// Every change but a move. A review ends with the game that it was about, and setting up ends
    /// with the first move.
    fn change_game(&mut self, outbox: &mut Outbox, change: impl FnOnce(&mut LiveGame)) {
        let (record, opponent) = (self.game.record().clone(), self.game.opponent());
        change(&mut self.game);
        let is_changed = (&record, opponent) != (self.game.record(), self.game.opponent());
        match &mut self.stage {
            Stage::SettingUp { aim, .. } if self.game.last_move().is_none() => {
                *aim = Aim::default()
            }
            // The opponent is chosen there.
            Stage::ChoosingGame(_) if record == *self.game.record() => {}
            stage if is_changed => *stage = Stage::Playing,
            _ => {}
        }
        if is_changed {
            outbox.emit(Event::Changed { state: GameState::of(&self.game) });
        }
    }
}
