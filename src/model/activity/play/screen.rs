//! What Play shows.

use super::{
    AnalysisCard, Choices, Hint, Layers, MainControls, Play, PlayAction, ResultCard,
    analysis::caption, state::Stage, why::why,
};
use crate::{
    engine::Analysis,
    model::{
        activity::Context,
        board::{Aim, BoardScreen, Light, Scene, Status, every_place},
        game::{Player, Preview, Record, analysis_now, ending, how_to_play, status},
        question::{QuestionScreen, Run, RunAction},
        settings::{Feature, Layout, Reveal},
        text::{Message, Offer, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayScreen {
    Game(Box<GameScreen>),
    /// A still board, and its caption.
    Figure(Box<BoardScreen>, Option<Message>),
    /// A second try at a move, and the ways on from it, the likeliest first.
    Retry(Box<QuestionScreen>, Vec<Offer<PlayAction>>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameScreen {
    pub board: BoardScreen,
    pub board_button: Option<BoardButton>,
    /// There is enough beside the board to want a column of its own.
    pub is_roomy: bool,
    pub lead: Lead,
    pub controls: MainControls,
    pub result: Option<ResultCard>,
    pub choices: Option<Choices>,
    pub hint: Option<Hint>,
    pub why: Option<Message>,
    pub preview: Option<Preview>,
    pub analysis: Option<AnalysisCard>,
    pub moves: Vec<ListedMove>,
}

/// The button in the middle of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardButton {
    LetComputerStart,
    Why { is_open: bool },
}

/// The sentence beside the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    HowToPlay(Message),
    HowItEnded(Message),
    HowToSetUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedMove {
    pub player: Player,
    pub words: Message,
}

impl Play {
    pub fn screen(&self, context: &Context) -> PlayScreen {
        if let Some(retry) = self.second_tries(context).and_then(|run| retry_screen(run, context)) {
            return retry;
        }
        let (record, reveal) = (self.shown_record(context), self.reveal(context));
        let is_analysed = reveal.shows(Reveal::Outcome);
        let analysis = is_analysed.then(|| analysis_now(&record.board(), record.rules)).flatten();
        let mut board = self.board(&record, context).searching(context.searched);
        if let Some(analysis) = &analysis {
            board.scene.mark(analysis, record.rules, reveal);
        }
        if context.allows(Feature::Playing) {
            let screen = self.game_screen(board, &record, analysis.as_ref(), context);
            return PlayScreen::Game(Box::new(screen));
        }
        let words = analysis.map_or(message!(search_working), |found| caption(&found, reveal));
        let figure = BoardScreen::figure(board.name, board.scene);
        PlayScreen::Figure(Box::new(figure), is_analysed.then_some(words))
    }

    fn game_screen(
        &self,
        mut board: BoardScreen,
        shown: &Record,
        analysis: Option<&Analysis>,
        context: &Context,
    ) -> GameScreen {
        let (game, reveal, hint) = (&self.game, self.reveal(context), self.hint(context));
        let (has_tools, is_analysed) =
            (context.allows(Feature::Tools), reveal.shows(Reveal::Outcome));
        let is_playing = !self.is_setting_up(context);
        if let Some(Hint { row, mv, .. }) = &hint {
            let lit = row.map(|row| (Light::Hinted, game.board().span(row.start, row.length)));
            board.lights.splice(..0, lit);
            board.scene.star(mv.as_slice(), game.rules());
        }
        let layers = has_tools.then(|| Layers {
            less: reveal.less(game.rules().ending),
            more: reveal.more(game.rules().ending),
            offers_set_up: is_playing,
        });
        GameScreen {
            board,
            board_button: self.board_button(context),
            is_roomy: has_tools || is_analysed,
            lead: match self.stage(context) {
                Stage::SettingUp { .. } => Lead::HowToSetUp,
                Stage::Revisiting(_) => Lead::HowItEnded(message!(review_earlier)),
                _ if game.winner().is_some() => Lead::HowItEnded(ending(game)),
                _ => Lead::HowToPlay(how_to_play(game.rules())),
            },
            controls: self.main_controls(context),
            result: (has_tools && is_playing).then(|| self.result(context)).flatten(),
            choices: (has_tools && is_playing).then(|| self.choices(hint.as_ref(), context)),
            hint,
            why: (self.shows_why && context.allows(Feature::Advice))
                .then(|| why(game, reveal))
                .flatten(),
            preview: (is_analysed && is_playing && game.winner().is_none())
                .then(|| Preview::of(game, reveal)),
            analysis: is_analysed.then(|| AnalysisCard {
                layers,
                ..AnalysisCard::new(shown, game.opponent(), analysis, reveal)
            }),
            moves: if has_tools { self.listed_moves() } else { Vec::new() },
        }
    }

    fn board(&self, shown: &Record, context: &Context) -> BoardScreen {
        let (game, name) = (&self.game, context.presentation.board_name());
        let layout = context.presentation.layout;
        match self.stage(context) {
            Stage::SettingUp { aim, .. } => {
                let still = Scene::still(game.board(), Layout::Circle);
                let scene =
                    Scene { targets: every_place(&game.board()), is_editing: true, ..still };
                let status = Status { headline: message!(set_up_headline), ..Status::default() };
                BoardScreen::new(name, scene, aim, status)
            }
            Stage::Revisiting(_) => {
                let took = shown.last_move(game.opponent());
                let took =
                    took.map(|(places, by)| message!(status_took, player = by.name(), places));
                let headline = message!(review_headline, number = shown.moves().len());
                let status =
                    Status { headline, detail: took.unwrap_or_default(), ..Status::default() };
                BoardScreen::new(
                    name,
                    shown.scene(layout, game.opponent()),
                    &Aim::default(),
                    status,
                )
            }
            _ => {
                let has_help = game.hints() > 0 || self.reveal(context).shows(Reveal::Outcome);
                let scene = Scene { pulses: self.is_newcomer && !has_help, ..game.scene(layout) };
                game.screen(name, scene, status(game))
            }
        }
    }

    fn board_button(&self, context: &Context) -> Option<BoardButton> {
        let has_room = self.game.aim().skittle.is_none() && context.searched.is_none();
        let is_playing = matches!(self.stage(context), Stage::Playing);
        match self.game.last_move() {
            _ if !has_room || !is_playing || !context.allows(Feature::Tools) => None,
            None if self.game.to_move() == Some(Player::You) => Some(BoardButton::LetComputerStart),
            Some((_, Player::Computer)) if context.allows(Feature::Advice) => {
                Some(BoardButton::Why { is_open: self.shows_why })
            }
            _ => None,
        }
    }

    fn listed_moves(&self) -> Vec<ListedMove> {
        let record = self.game.record();
        let listed = record.moves().iter().enumerate().map(|(index, mv)| {
            let (player, notation) = (record.mover(index, self.game.opponent()), mv.to_string());
            ListedMove {
                player,
                words: message!(play_listed_move, player = player.name(), notation),
            }
        });
        listed.collect()
    }
}

fn retry_screen(run: &Run, context: &Context) -> Option<PlayScreen> {
    let progress = message!(retry_progress, number = run.number(), length = run.length());
    let question =
        run.screen([message!(retry_title), progress], context.presentation, context.searched)?;
    let is_solved = run.attempt()?.is_solved();
    let onward = [
        (
            run.can_go_on() && !run.is_on_last(),
            message!(question_next),
            PlayAction::Retry(RunAction::Next),
        ),
        (is_solved, message!(retry_play_on), PlayAction::PlayOn),
    ];
    let onward = onward.into_iter().filter(|(is_offered, ..)| *is_offered);
    Some(PlayScreen::Retry(
        Box::new(question),
        onward.map(|(_, label, action)| Offer::new(label, action)).collect(),
    ))
}
