//! What Play shows.

use super::{
    AnalysisCard, Bar, Layers, MenuItem, Play, PlayAction, ResultCard, Why, analysis::caption,
    state::Stage, why::why,
};
use crate::{
    engine::{Analysis, Game, Nimber},
    model::{
        activity::Context,
        board::{Aim, BoardScreen, Scene, Status},
        game::{
            Hint, Idea, Player, Preview, Record, analysis_now, ending, how_to_play, rule_phrases,
            status,
        },
        question::{QuestionScreen, Run, RunAction},
        settings::{Feature, Reveal, Theme},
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
    /// The board starts round, so it keeps a square to itself even if its rows are drawn straight.
    pub starts_round: bool,
    pub lead: Lead,
    /// How many more lines than usual its rule may take to say.
    pub extra_lines: usize,
    /// The rules, until a person has moved, for a board with room for them in its middle.
    pub welcome: Option<Message>,
    pub bar: Bar,
    pub menu: Vec<MenuItem>,
    pub result: Option<ResultCard>,
    pub hint: Option<Hint>,
    pub why: Option<Why>,
    /// Whether a hint or a reason is in numbers, where that is a person's choice.
    pub shows_numbers: Option<bool>,
    pub preview: Option<Preview>,
    pub analysis: Option<AnalysisCard>,
    pub crib: Option<Vec<(usize, Nimber)>>,
    pub moves: Vec<ListedMove>,
}

/// The button in the middle of the board.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardButton {
    LetComputerStart,
    Why { is_open: bool },
    NextStep(Offer<PlayAction>),
}

/// The one sentence that goes with the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    HowToPlay(Message),
    HowItEnded(Message),
    /// With the board in notation.
    SettingUp(String),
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
        let analysis =
            reveal.needs_analysis().then(|| analysis_now(&record.board(), record.rules)).flatten();
        let mut board = self.board(&record, context).searching(context.searched);
        board.scene.is_large = context.presentation.looks.theme == Theme::Projector;
        if let Some(analysis) = &analysis {
            board.scene.mark(analysis, record.rules, reveal);
        }
        if context.allows(Feature::Playing) {
            let mut screen = self.game_screen(board, &record, analysis.as_ref(), context);
            self.illustrate(&mut screen);
            return PlayScreen::Game(Box::new(screen));
        }
        let words = analysis.map_or(message!(search_working), |found| caption(&found, reveal));
        let figure = BoardScreen::figure(board.name, board.scene);
        PlayScreen::Figure(Box::new(figure), is_analysed.then_some(words))
    }

    fn game_screen(
        &self,
        board: BoardScreen,
        shown: &Record,
        analysis: Option<&Analysis>,
        context: &Context,
    ) -> GameScreen {
        let (game, reveal) = (&self.game, self.reveal(context));
        let (has_tools, is_analysed) =
            (context.allows(Feature::Tools), reveal.shows(Reveal::Outcome));
        let (is_playing, advises) = (!self.is_setting_up(context), context.allows(Feature::Advice));
        let result = (has_tools && is_playing).then(|| self.result(context)).flatten();
        let terms = if self.shows_numbers { Reveal::Values } else { reveal };
        let hint = Hint::of(game, terms.shows(Reveal::Values)).filter(|_| advises && is_playing);
        let shows_why = self.shows_why() && advises && hint.is_none();
        let layers = has_tools.then(|| Layers {
            less: reveal.less(game.rules().ending),
            more: reveal.more(game.rules().ending),
        });
        GameScreen {
            board,
            board_button: self.board_button(result.as_ref(), context),
            starts_round: !is_playing || game.record().start().is_ring(),
            welcome: (is_playing
                && game.rules().game.is_named()
                && !is_analysed
                && game.winner().is_none()
                && (self.is_newcomer || game.last_move().is_none()))
            .then(|| how_to_play(game.rules())),
            lead: match self.stage(context) {
                Stage::SettingUp { .. } => {
                    Lead::SettingUp(game.record().pinned_start().to_string())
                }
                _ if game.winner().is_some() => Lead::HowItEnded(ending(game)),
                _ => Lead::HowToPlay(how_to_play(game.rules())),
            },
            extra_lines: extra_lines(game.rules().game),
            bar: self.bar(hint.as_ref(), context),
            menu: self.menu(context),
            result,
            why: shows_why.then(|| why(game, terms)).flatten(),
            hint,
            shows_numbers: (!reveal.shows(Reveal::Values)).then_some(self.shows_numbers),
            preview: (is_analysed && is_playing && game.winner().is_none())
                .then(|| Preview::of(game, reveal)),
            analysis: is_analysed.then(|| AnalysisCard {
                layers,
                ..AnalysisCard::new(shown, game.opponent(), analysis, reveal)
            }),
            crib: (self.shows_crib && self.may_show_crib(context)).then(|| {
                let start = game.record().start();
                let longest =
                    start.rows().iter().map(|row| row.length).max().unwrap_or(start.size());
                (1..=longest).map(|length| (length, game.rules().game.row_value(length))).collect()
            }),
            moves: if has_tools && self.shows_moves { self.listed_moves() } else { Vec::new() },
        }
    }

    /// Draws on the board what the words beside it are about.
    fn illustrate(&self, screen: &mut GameScreen) {
        let (board, game) = (&mut screen.board, &self.game);
        if let Some(why) = &screen.why {
            board.scene.groups = why.idea.as_ref().map(Idea::marks).unwrap_or_default();
        }
        screen.hint.as_ref().inspect(|hint| hint.draw_on(board, game));
        let is_explaining = screen.why.is_some() || screen.hint.is_some();
        if is_explaining && screen.shows_numbers == Some(true) {
            analysis_now(&game.board(), game.rules())
                .inspect(|it| board.scene.mark(it, game.rules(), Reveal::Values));
        }
        if let (Some(middle), Some(ResultCard { consolation: Some(words), .. }), Stage::Playing) =
            (&mut board.middle, &screen.result, &self.stage)
        {
            middle.status.detail = words.clone();
        }
        let hint = screen.hint.as_ref().map(|hint| &hint.words);
        let preview = screen.preview.as_ref().map(|preview| &preview.title);
        let notes = screen.analysis.as_ref().and_then(|analysis| analysis.notes.as_ref());
        board.cite([hint, preview, notes].into_iter().flatten());
        if !screen.moves.is_empty() {
            board.cited = None;
        }
    }

    fn board(&self, shown: &Record, context: &Context) -> BoardScreen {
        let (game, name) = (&self.game, context.presentation.board_name());
        let layout = context.presentation.looks.layout;
        match self.stage(context) {
            Stage::SettingUp { aim, .. } => BoardScreen::editing(name, game.board(), aim),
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
                let has_help = game.hints() > 0 || self.reveal(context).needs_analysis();
                // Where moves differ, a pulse on one of them would be taken for advice.
                let pulses = self.is_newcomer && !has_help && game.board().is_ring();
                let scene = Scene { pulses, ..game.scene(layout) };
                game.screen(name, scene, status(game))
            }
        }
    }

    fn board_button(&self, result: Option<&ResultCard>, context: &Context) -> Option<BoardButton> {
        let has_room = self.game.aim().skittle.is_none() && context.searched.is_none();
        match (result, self.game.last_move()) {
            _ if !has_room || self.is_setting_up(context) || !context.allows(Feature::Tools) => {
                None
            }
            (Some(result), _) => result.next_step.clone().map(BoardButton::NextStep),
            (_, None) if self.game.to_move() == Some(Player::You) => {
                Some(BoardButton::LetComputerStart)
            }
            (_, Some((_, Player::Computer))) if context.allows(Feature::Advice) => {
                Some(BoardButton::Why { is_open: self.shows_why() })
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

fn extra_lines(game: Game) -> usize {
    if game.is_named() {
        0
    } else {
        rule_phrases(game.code()).len() + game.code().takes().count() / 8
    }
}

fn retry_screen(run: &Run, context: &Context) -> Option<PlayScreen> {
    let progress = message!(retry_progress, number = run.number(), length = run.length());
    let question =
        run.screen([message!(retry_title), progress], context.presentation, context.searched)?;
    let next = (run.can_go_on() && !run.is_on_last())
        .then(|| Offer::new(message!(question_next), PlayAction::Retry(RunAction::Next)));
    let play_on =
        run.attempt()?.is_solved().then(|| Offer::new(message!(retry_play_on), PlayAction::PlayOn));
    Some(PlayScreen::Retry(Box::new(question), next.into_iter().chain(play_on).collect()))
}
