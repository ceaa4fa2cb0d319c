use super::{KeyPress, Play, PlayAction, review::second_tries, state::Stage};
use crate::{
    engine::{BoardSpec, Move},
    model::{
        activity::{Context, Event, GameState, Outbox, Request},
        board::{Aim, Gesture, edited},
        game::{LiveGame, Player},
        question::RunAction,
        settings::{Feature, First, Reveal, Setting, Theme},
        text::Message,
    },
};

impl Play {
    pub fn update(&mut self, action: PlayAction, context: &Context, outbox: &mut Outbox) {
        match action {
            PlayAction::Board(gesture) if self.is_setting_up(context) => self.edit(gesture, outbox),
            PlayAction::Board(gesture) => {
                let previews = self.reveal(context).shows(Reveal::Outcome);
                if let Some(mv) = self.game.choose(gesture, previews) {
                    self.make_move(mv, context, outbox);
                }
            }
            PlayAction::Undo => self.change_game(outbox, LiveGame::undo),
            PlayAction::Redo => self.change_game(outbox, LiveGame::redo),
            PlayAction::Hint => {
                self.asked_why = None;
                self.game.take_hint();
            }
            PlayAction::ToggleWhy => {
                self.asked_why = (!self.shows_why()).then(|| self.game.board());
                self.game.put_hint_away();
            }
            PlayAction::ToggleNumbers => self.shows_numbers = !self.shows_numbers,
            PlayAction::ToggleCrib => self.shows_crib = !self.shows_crib,
            PlayAction::ToggleMoves => self.shows_moves = !self.shows_moves,
            PlayAction::Begin(start) => self.begin(start, context, outbox),
            PlayAction::SetUp => self.set_up(context, outbox),
            PlayAction::ShowLayer(chosen) => {
                match (&mut self.stage, context.presentation.looks.analysis) {
                    (Stage::SettingUp { layer, .. }, Reveal::Off) => *layer = chosen,
                    _ => outbox.requests.push(Request::set(Setting::Analysis, chosen)),
                }
            }
            PlayAction::Revisit(moves) => self.stage = Stage::Revisiting(moves),
            PlayAction::RetrySlips => {
                let run = second_tries(&self.game, context.presentation);
                self.stage = run.map_or(Stage::Playing, |run| Stage::Retrying(Box::new(run)));
            }
            PlayAction::Retry(action) => self.retry(action, context, outbox),
            PlayAction::BackToGame => self.stage = Stage::Playing,
            PlayAction::PlayOn => self.play_on(context, outbox).unwrap_or(()),
            PlayAction::Ask(request) => outbox.requests.push(request),
        }
        self.keep_tally(context, outbox);
    }

    /// What a key does, wherever the focus is.
    pub fn shortcut(&self, press: &KeyPress, context: &Context) -> Option<PlayAction> {
        let takes_keys = context.allows(Feature::Tools) && self.second_tries(context).is_none();
        PlayAction::of_key(press).filter(|_| takes_keys)
    }

    /// A person's move, from a script.
    pub fn play_written(
        &mut self,
        written: &str,
        context: &Context,
        outbox: &mut Outbox,
    ) -> Result<(), Message> {
        self.make_move(self.game.read_move(written)?, context, outbox);
        Ok(())
    }

    /// Starts on a board that was chosen elsewhere.
    pub fn play_board(&mut self, source: BoardSpec, context: &Context, outbox: &mut Outbox) {
        self.stage = Stage::Playing;
        self.change_board(Ok(source), outbox);
        self.keep_tally(context, outbox);
    }

    pub(super) fn make_move(&mut self, mv: Move, context: &Context, outbox: &mut Outbox) {
        let [player, _] = self.game.record().sides(self.game.opponent());
        self.game.play(mv);
        self.stage = Stage::Playing;
        self.is_newcomer &= player == Player::Computer;
        let state = GameState::of(&self.game);
        let (r#move, player) = (mv.to_string(), player.name());
        outbox.events.push(Event::Moved { r#move, player, state: state.clone() });
        outbox.events.push(Event::Changed { state: state.clone() });
        outbox.events.extend(state.winner.map(|winner| Event::Ended { winner, state }));
        self.keep_tally(context, outbox);
    }

    /// Takes the move that was found at a second try into the game itself.
    fn play_on(&mut self, context: &Context, outbox: &mut Outbox) -> Option<()> {
        let attempt =
            self.second_tries(context)?.attempt().filter(|attempt| attempt.is_solved())?;
        let (record, mv) = (self.game.record(), attempt.last_move()?);
        let moves = (0..record.moves().len())
            .find(|&it| record.board_after(it) == attempt.question().board)?;
        self.game.go_back_to(moves);
        self.make_move(mv, context, outbox);
        Some(())
    }

    pub(super) fn retry(&mut self, action: RunAction, context: &Context, outbox: &mut Outbox) {
        if let Stage::Retrying(run) = &mut self.stage {
            outbox.announce(run.update(action, context.presentation));
        }
    }

    fn set_up(&mut self, context: &Context, outbox: &mut Outbox) {
        // Set-up shows the analysis of this position, and Undo leads back to the game that it is from.
        if self.game.to_move().is_some() {
            self.game.note_analysis();
            self.keep_tally(context, outbox);
        }
        let record = self.game.record();
        if !record.moves().is_empty() || record.first == First::Computer {
            self.change_board(Ok(BoardSpec::of(record.board())), outbox);
        }
        self.game.choose(Gesture::Cancel, false);
        // In front of a class, the teacher decides when to show more.
        let is_projected = context.presentation.looks.theme == Theme::Projector;
        let layer = if is_projected { Reveal::Outcome } else { Reveal::On };
        self.stage = Stage::SettingUp { aim: Aim::default(), layer };
    }

    fn edit(&mut self, gesture: Gesture, outbox: &mut Outbox) {
        if let Stage::SettingUp { aim, .. } = &mut self.stage
            && let Some(board) = edited(self.game.board(), aim, gesture)
        {
            self.change_board(Ok(BoardSpec::of(board)), outbox);
        }
    }
}
