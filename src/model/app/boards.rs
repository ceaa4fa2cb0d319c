//! The ways to leave one game for another, and setting up a board by hand. Undo reverses them all.

use super::{App, Mode};
use crate::{
    engine::{
        Board, BoardError, BoardSpec, SMALLEST_DEAL,
        notation::text::{excerpt, small_number, tidy},
    },
    model::{
        aim::{Gesture, every_place},
        choices::{Choice, First, Opponent, View},
        record::Record,
        settings::{Name, Problem},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Restart,
    NewGame,
    NewRing,
    NewDeal,
    Resize {
        larger: bool,
    },
    TypedSize(String),
    TypedBoard(String),
    /// A board chosen in the table.
    Chosen(BoardSpec),
    /// The same board from the start, with the other side first.
    SwapSides,
    /// The same board from the start, against another opponent.
    Rematch(Opponent),
}

impl App {
    /// The board with one place more or fewer, if there can be one.
    pub fn resized(&self, larger: bool) -> Option<BoardSpec> {
        let size = self.play.board().size();
        self.same_kind(if larger { size + 1 } else { size - 1 })
            .ok()
            .filter(|source| self.play.record().rules.allows(source.size()).is_ok())
    }

    pub(super) fn begin(&mut self, start: Start) {
        let record = self.play.record();
        let (size, mut again) = (record.board().size(), record.rewound(0));
        match start {
            Start::Restart => self.play.begin(again),
            Start::NewGame => self.new_game(again.source),
            Start::NewRing => self.new_game(BoardSpec::Ring(Board::nearest_ring(size))),
            Start::NewDeal => self.new_game(BoardSpec::Deal(size.max(SMALLEST_DEAL))),
            Start::Resize { larger } => {
                if let Some(source) = self.resized(larger) {
                    self.change_board(Ok(source));
                }
            }
            Start::TypedSize(text) => match small_number(&tidy(&text)) {
                Some(typed) if typed == size => self.problems.clear(),
                Some(typed) => self.change_board(self.same_kind(typed)),
                None => self.change_board(Err(BoardError::NotANumber(excerpt(&text)))),
            },
            Start::TypedBoard(text) => self.change_board(text.parse()),
            Start::Chosen(source) => {
                (self.settings.view, self.mode) = (View::Play, Mode::Playing);
                self.change_board(Ok(source));
            }
            Start::SwapSides => {
                again.first = again.first.swapped();
                self.play.begin(again);
            }
            Start::Rematch(opponent) => {
                self.play.begin(again);
                self.choose(Name::Opponent, opponent.name());
            }
        }
    }

    /// Editing changes the game's own start, so the address, Share and Undo all follow it.
    pub(super) fn set_up(&mut self) {
        let record = self.play.record();
        if !record.moves().is_empty() || record.first == First::Computer {
            self.start_at(record.board());
        }
        (self.settings.view, self.panel, self.mode) = (View::Play, None, Mode::SettingUp);
    }

    pub(super) fn edit(&mut self, gesture: Gesture) {
        let mut board = self.play.board();
        if let Some(chosen) = self.play.aim.follow(gesture, &board, &every_place(&board), false) {
            board.set(chosen.first(), !board.stands(chosen.first()));
            self.start_at(board);
        }
    }

    fn start_at(&mut self, board: Board) {
        self.change_board(Ok(BoardSpec::of(board)));
    }

    fn new_game(&mut self, source: BoardSpec) {
        let seed = self.draw_seed();
        self.start(source, &seed);
    }

    fn change_board(&mut self, source: Result<BoardSpec, BoardError>) {
        let source =
            source.map_err(|cause| cause.to_string()).and_then(|source| self.allowed(source));
        match source {
            Ok(source) => self.start(source, &self.play.record().seed.clone()),
            Err(message) => self.report(Problem { setting: Name::Board, message }),
        }
    }

    /// The same board under the rules just chosen, or else a message and the old rules.
    pub(super) fn change_rules(&mut self, setting: Name) {
        match self.allowed(self.play.record().source) {
            Ok(source) => self.change_board(Ok(source)),
            Err(cause) => self.report(Problem {
                setting,
                message: format!("{cause} Choose a smaller board first."),
            }),
        }
    }

    fn allowed(&self, source: BoardSpec) -> Result<BoardSpec, String> {
        self.settings
            .rules
            .allows(source.size())
            .map(|()| source)
            .map_err(|cause| cause.to_string())
    }

    /// You are first on any new board, because that leaves you the choice of who starts.
    fn start(&mut self, source: BoardSpec, seed: &str) {
        self.problems.retain(|problem| !problem.setting.starts_afresh());
        self.play.begin(Record::new(source, self.settings.rules, seed, First::You));
    }

    fn same_kind(&self, size: usize) -> Result<BoardSpec, BoardError> {
        let (start, was_dealt) =
            (self.play.record().start(), matches!(self.play.record().source, BoardSpec::Deal(_)));
        if self.is_setting_up() {
            let mut board = Board::ring(size)?;
            (1..=start.size()).for_each(|place| board.set(place, start.stands(place)));
            Ok(BoardSpec::of(board))
        } else if was_dealt || (!start.is_ring() && size >= SMALLEST_DEAL) {
            BoardSpec::deal(size)
        } else {
            Board::ring(size).map(BoardSpec::Ring)
        }
    }
}
