use crate::{
    engine::{Board, Rules},
    model::{
        activity::{Context, Event, GameState, Outbox, Seeds},
        board::Aim,
        game::{LiveGame, Record, usual_board},
        question::Run,
        settings::{Feature, First, Opponent, Reveal},
    },
};

#[derive(Clone, Debug)]
pub struct Play {
    pub(super) game: LiveGame,
    pub(super) stage: Stage,
    /// The board that "Why?" was asked about. The answer goes away with that board.
    pub(super) asked_why: Option<Board>,
    /// Hints and reasons are given in Grundy values.
    pub(super) shows_numbers: bool,
    pub(super) shows_crib: bool,
    pub(super) shows_moves: bool,
    /// Nobody has made a move here yet.
    pub(super) is_newcomer: bool,
    /// The layer that the Analysis button brings back.
    pub(super) last_layer: Reveal,
    pub(super) seeds: Seeds,
}

#[derive(Clone, Debug)]
pub(super) enum Stage {
    Playing,
    /// Editing changes the game's own start, so the address, Share and Undo all follow it.
    SettingUp {
        aim: Aim,
        /// The analysis that is shown meanwhile, if the game itself has none.
        layer: Reveal,
    },
    /// Showing the finished game's board after this many moves.
    Revisiting(usize),
    /// Trying again the moves that threw away a win.
    Retrying(Box<Run>),
}

impl Play {
    pub fn new(entropy: &str) -> Self {
        let record = Record::new(usual_board(Rules::default()), Rules::default(), "", First::You);
        Self {
            game: LiveGame::new(&record, Opponent::Perfect),
            stage: Stage::Playing,
            asked_why: None,
            shows_numbers: false,
            shows_crib: false,
            shows_moves: false,
            is_newcomer: true,
            last_layer: Reveal::Outcome,
            seeds: Seeds::new(entropy, "play"),
        }
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// A board that may not be set up or reviewed is simply played.
    pub(super) fn stage(&self, context: &Context) -> &Stage {
        let needs = match self.stage {
            Stage::SettingUp { .. } => Feature::SetUp,
            _ => Feature::Advice,
        };
        if context.allows(needs) { &self.stage } else { &Stage::Playing }
    }

    pub(super) fn shows_why(&self) -> bool {
        self.asked_why == Some(self.game.board()) && self.game.last_move().is_some()
    }

    pub(super) fn is_setting_up(&self, context: &Context) -> bool {
        matches!(self.stage(context), Stage::SettingUp { .. })
    }

    pub(super) fn second_tries(&self, context: &Context) -> Option<&Run> {
        match self.stage(context) {
            Stage::Retrying(run) => Some(run),
            _ => None,
        }
    }

    /// The game as far as the board shows it.
    pub(super) fn shown_record(&self, context: &Context) -> Record {
        match self.stage(context) {
            Stage::Revisiting(moves) => self.game.record().rewound(*moves),
            _ => self.game.record().clone(),
        }
    }

    /// The analysis shown with the game. Setting up a board always shows some.
    pub(super) fn reveal(&self, context: &Context) -> Reveal {
        match (context.presentation.looks.analysis, self.stage(context)) {
            (Reveal::Off, Stage::SettingUp { layer, .. }) => *layer,
            (chosen, _) => chosen,
        }
    }

    /// The one way to change the game. A review ends with the game that it was about, and setting
    /// up ends with the first move.
    pub(super) fn change_game(&mut self, outbox: &mut Outbox, change: impl FnOnce(&mut LiveGame)) {
        let (record, opponent) = (self.game.record().clone(), self.game.opponent());
        change(&mut self.game);
        let is_changed = (&record, opponent) != (self.game.record(), self.game.opponent());
        self.stage = match self.stage {
            Stage::SettingUp { layer, .. } if self.game.last_move().is_none() => {
                Stage::SettingUp { aim: Aim::default(), layer }
            }
            _ if is_changed => Stage::Playing,
            _ => return,
        };
        outbox
            .events
            .extend(is_changed.then(|| Event::Changed { state: GameState::of(&self.game) }));
    }
}
