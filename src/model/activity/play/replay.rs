//! An author's game, shown a move at a time. The reader can play on from any step, and come back.

use super::{PlayAction, ReplayAction, Start, analysis::caption};
use crate::model::{
    activity::{Context, Outbox},
    board::BoardScreen,
    game::{GameRecord, LiveGame, ending, how_to_play, status},
    settings::{First, Home, Opponent, Problem, Reveal, Setting, StepNumber},
    text::{Message, message},
};

/// On paper a longer game has one board, and not one for each step.
const MOST_MOVES_PICTURED: usize = 14;

#[derive(Clone, Debug)]
pub struct Replay {
    pub whole: GameRecord,
    /// How many of its moves are shown.
    pub step: usize,
    /// The reader has taken over at that step.
    pub is_played_on: bool,
}

impl Replay {
    pub fn open(whole: GameRecord, StepNumber(wanted): StepNumber, outbox: &mut Outbox) -> Self {
        let (wanted, most) = (wanted as usize, whole.moves().len());
        if wanted > most {
            let cause =
                message!(error_not_in_range, text = wanted.to_string(), least = 0usize, most);
            outbox.add_problem(Problem::naming(Setting::Step, cause));
        }
        Self { whole, step: wanted.min(most), is_played_on: false }
    }

    /// Undo and Restart keep within the replay.
    pub fn meaning_of(&self, action: PlayAction, game: &LiveGame) -> PlayAction {
        PlayAction::Replay(match (&action, self.is_played_on) {
            (PlayAction::Undo, false) => ReplayAction::Back,
            (PlayAction::Begin(Start::Restart), false) => ReplayAction::ToStart,
            (PlayAction::Undo, true) if !self.can_undo(game) => ReplayAction::PlayOn,
            (PlayAction::Begin(Start::Restart), true) => ReplayAction::PlayOn,
            (PlayAction::Board(_), false) => ReplayAction::Return,
            _ => return action,
        })
    }

    fn length(&self) -> usize {
        self.whole.moves().len()
    }

    pub fn update(&mut self, action: ReplayAction) {
        self.is_played_on = action == ReplayAction::PlayOn;
        self.step = match action {
            ReplayAction::Back => self.step.saturating_sub(1),
            ReplayAction::Forward => self.length().min(self.step + 1),
            ReplayAction::ToStart => 0,
            ReplayAction::ToEnd => self.length(),
            ReplayAction::PlayOn | ReplayAction::Return => self.step,
        };
    }

    /// The game at this step. A reader who plays on has the side that is to move.
    pub fn record(&self) -> GameRecord {
        let mut record = self.whole.rewound(self.step);
        if self.is_played_on {
            record.first = if self.step.is_multiple_of(2) { First::You } else { First::Computer };
        }
        record
    }

    /// Undo goes back no further than where the reader took over.
    fn can_undo(&self, game: &LiveGame) -> bool {
        game.record().moves().len() > self.step
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayScreen {
    pub board: BoardScreen,
    /// The board starts round, so it keeps a square to itself even if its rows are drawn straight.
    pub starts_round: bool,
    /// From the start to the end.
    pub steps: Vec<ReplayStep>,
    pub step: usize,
    /// Who wins from here, if analysis is asked for.
    pub verdict: Option<Message>,
    pub mode: ReplayMode,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayStep {
    pub title: Message,
    /// For a step that the author gave no caption.
    pub words: Message,
    /// For paper.
    pub picture: Option<BoardScreen>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayMode {
    Watching { counter: Message, can_play_on: bool },
    Playing { words: Message, can_undo: bool },
}

impl ReplayScreen {
    pub(super) fn new(replay: &Replay, game: &LiveGame, context: &Context) -> Self {
        let (looks, name) = (&context.presentation.looks, context.presentation.board_name());
        let (rules, length) = (game.rules(), replay.length());
        let analysis = |record: &GameRecord| {
            let is_wanted = looks.analysis.needs_analysis();
            is_wanted.then(|| context.searches.analysis_now(&record.board(), rules)).flatten()
        };
        let marked = |mut board: BoardScreen, record: &GameRecord| {
            board.scene.pointed = looks.marks.on(&record.board());
            if let Some(analysis) = analysis(record) {
                board.scene.mark(&analysis, rules, looks.analysis);
            }
            board
        };
        let figure = |record: &GameRecord| {
            let scene = record.scene(looks.layout, Opponent::Human);
            marked(BoardScreen::figure(name.clone(), scene), record)
        };
        // Only a tag prints every step.
        let has_pictures = context.presentation.home == Home::Tag && length <= MOST_MOVES_PICTURED;
        let step = |number: usize| {
            let record = replay.whole.rewound(number);
            ReplayStep {
                title: message!(review_headline, number),
                words: what_happened(&record),
                picture: has_pictures.then(|| figure(&record)),
            }
        };
        let (board, mode) = if replay.is_played_on {
            let board = game.screen(name.clone(), game.scene(looks.layout), status(game));
            let words = if game.winner().is_some() { ending(game) } else { how_to_play(rules) };
            (
                marked(board, game.record()).searching(context.positions_searched),
                ReplayMode::Playing { words, can_undo: replay.can_undo(game) },
            )
        } else {
            let counter = message!(replay_counter, number = replay.step, length);
            (
                figure(game.record()),
                ReplayMode::Watching { counter, can_play_on: game.winner().is_none() },
            )
        };
        Self {
            board,
            starts_round: replay.whole.start().is_ring(),
            steps: (0..=length).map(step).collect(),
            step: replay.step,
            verdict: looks.analysis.shows(Reveal::Outcome).then(|| {
                analysis(game.record())
                    .map_or(message!(search_working), |it| caption(&it, looks.analysis))
            }),
            mode,
        }
    }
}

/// Neither side is the reader's, so they are the first and the second player.
fn what_happened(record: &GameRecord) -> Message {
    let Some((places, player)) = record.last_move(Opponent::Human) else {
        return message!(replay_first_to_move);
    };
    let winner = record.winner(Opponent::Human).map(|it| message!(replay_won, player = it.name()));
    message!(replay_took, player = player.name(), places).then(winner)
}
