//! One game: where it started, and the moves so far.

use super::choices::{First, Opponent};
use crate::engine::{
    Board, BoardSpec, Move, Rules,
    notation::{moves::split_list, text::excerpt},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Computer,
    First,
    Second,
}

impl Player {
    /// As `state` and the events name it.
    pub fn name(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub rules: Rules,
    /// What New game makes another of.
    pub source: BoardSpec,
    pub seed: String,
    pub first: First,
    start: Board,
    moves: Vec<Move>,
    board: Board,
}

impl Record {
    pub fn new(source: BoardSpec, rules: Rules, seed: &str, first: First) -> Self {
        let start = source.board(seed, rules);
        Self { rules, source, seed: seed.into(), first, start, moves: Vec::new(), board: start }
    }

    pub fn start(&self) -> Board {
        self.start
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start in notation. A deal is pinned as its picture.
    pub fn notation(&self) -> String {
        match self.source {
            BoardSpec::Deal(_) => self.start.to_string(),
            written => written.to_string(),
        }
    }

    pub fn board_after(&self, moves: usize) -> Board {
        self.moves.iter().take(moves).fold(self.start, |board, &mv| board.without(mv))
    }

    /// The same game, with only its first few moves played.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut record = self.clone();
        record.moves.truncate(moves);
        record.board = self.board_after(moves);
        record
    }

    /// The game after a move that is known to be legal.
    pub fn with(&self, mv: Move) -> Self {
        let mut record = self.clone();
        record.moves.push(mv);
        record.board = self.board.without(mv);
        record
    }

    /// Plays a tidied move list up to its first bad move, and says what was wrong with that.
    pub fn replay(&mut self, list: &str) -> Result<(), String> {
        for written in split_list(list) {
            let mv = self.board.read_move(written, self.rules).map_err(|cause| {
                let (number, written) = (self.moves.len() + 1, excerpt(written));
                format!("The game stops before move {number} ({written}). {cause}")
            })?;
            *self = self.with(mv);
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        !self.board.has_move(self.rules)
    }

    /// Who makes the move with this index, counting from 0.
    pub fn mover(&self, index: usize, opponent: Opponent) -> Player {
        let starters_move = index.is_multiple_of(2);
        match opponent {
            Opponent::Human if starters_move => Player::First,
            Opponent::Human => Player::Second,
            _ if starters_move == (self.first == First::You) => Player::You,
            _ => Player::Computer,
        }
    }

    /// The player to move, and then the other.
    pub fn sides(&self, opponent: Opponent) -> [Player; 2] {
        [0, 1].map(|later| self.mover(self.moves.len() + later, opponent))
    }

    pub fn turn(&self, opponent: Opponent) -> Option<Player> {
        (!self.is_over()).then(|| self.mover(self.moves.len(), opponent))
    }

    pub fn winner(&self, opponent: Opponent) -> Option<Player> {
        self.is_over().then(|| self.sides(opponent)[usize::from(!self.rules.is_misere())])
    }

    pub fn last_move(&self, opponent: Opponent) -> Option<(Move, Player)> {
        self.moves.last().map(|&mv| (mv, self.mover(self.moves.len() - 1, opponent)))
    }
}
