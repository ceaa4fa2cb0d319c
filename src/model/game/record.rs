//! One game: where it started, and the moves so far.

use strum::IntoStaticStr;

use super::admit;
use crate::{
    engine::{
        Board, BoardSpec, Move, Outcome, Rules, Searches,
        notation::{moves::split_list, text::excerpt},
    },
    model::{
        board::{Scene, ValuedRow, valued_rows},
        settings::{First, Layout, MoveList, Opponent, PlayRoute, Route, Seed, View},
        text::{Message, message},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Player {
    You,
    Computer,
    First,
    Second,
}

impl Player {
    /// As `state`, the events and the messages name it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Which of the two colours is theirs.
    pub fn is_far_side(self) -> bool {
        matches!(self, Self::Computer | Self::Second)
    }
}

/// The rules, the starting board and the moves of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub rules: Rules,
    /// What New game makes another of.
    pub source: BoardSpec,
    pub seed: String,
    pub first: First,
    start: Board,
    moves: Vec<Move>,
    board: Board,
}

impl GameRecord {
    pub fn new(start: Board, rules: Rules, seed: &str, first: First) -> Self {
        let source = BoardSpec::shortest(start);
        Self { rules, source, seed: seed.into(), first, start, moves: Vec::new(), board: start }
    }

    /// A game on a board as it was written, or why the rules cannot have that.
    pub fn written(
        source: BoardSpec,
        rules: Rules,
        seed: &str,
        first: First,
        searches: &Searches,
    ) -> Result<Self, Message> {
        Ok(Self { source, ..Self::new(admit(source, rules, seed, searches)?, rules, seed, first) })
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

    /// The start as a link writes it. A deal is pinned as its picture.
    pub fn pinned_start(&self) -> BoardSpec {
        match self.source {
            BoardSpec::Deal(_) => BoardSpec::Picture(self.start),
            written => written,
        }
    }

    /// The route that opens this game in Play. Its board is always given, so that nobody's stored
    /// opponent takes the game over.
    pub fn route(&self, opponent: Opponent) -> Route {
        let (board, seed) = (Some(self.pinned_start()), Some(Seed(self.seed.clone())));
        let play = PlayRoute {
            board,
            moves: self.move_list(),
            first: self.first,
            opponent,
            seed,
            ..PlayRoute::default()
        };
        Route { play, ..Route::of(View::Play, self.rules) }
    }

    pub fn move_list(&self) -> MoveList {
        MoveList(self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(","))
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

    /// The same board from the start, with this side first.
    pub fn started_by(&self, first: First) -> Self {
        Self { first, ..self.rewound(0) }
    }

    /// The game after a move that is known to be legal.
    pub fn with(&self, mv: Move) -> Self {
        let mut record = self.clone();
        record.moves.push(mv);
        record.board = self.board.without(mv);
        record
    }

    /// Plays a list up to its first bad move, and says what was wrong with that.
    pub fn replay(&mut self, MoveList(list): &MoveList) -> Result<(), Message> {
        for written in split_list(list) {
            let mv = self.board.read_move(written, self.rules).map_err(|cause| {
                let (number, text) = (self.moves.len() + 1, excerpt(written));
                message!(error_bad_move_in_list, number, text).then(Message::from(cause))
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

    /// Who wins with best play, given the outcome of the board now.
    pub fn leader(&self, outcome: Outcome, opponent: Opponent) -> Player {
        self.sides(opponent)[usize::from(outcome == Outcome::P)]
    }

    pub fn turn(&self, opponent: Opponent) -> Option<Player> {
        (!self.is_over()).then(|| self.mover(self.moves.len(), opponent))
    }

    pub fn winner(&self, opponent: Opponent) -> Option<Player> {
        self.is_over().then(|| self.sides(opponent)[usize::from(!self.rules.is_misere())])
    }

    pub fn scene(&self, layout: Layout, opponent: Opponent) -> Scene {
        let first_broken = self.board_after(usize::from(self.start.is_ring()));
        Scene {
            board: self.board,
            start: self.start,
            moves: self.moves.clone(),
            last_is_theirs: self.last_move(opponent).is_some_and(|(_, by)| by.is_far_side()),
            ..Scene::still(first_broken, layout)
        }
    }

    /// Under misère no row has a value.
    pub fn valued_rows(&self) -> Vec<ValuedRow> {
        match self.rules.is_misere() {
            true => Vec::new(),
            false => valued_rows(self.start, &self.moves, self.rules.game),
        }
    }

    pub fn last_move(&self, opponent: Opponent) -> Option<(Move, Player)> {
        self.moves.last().map(|&mv| (mv, self.mover(self.moves.len() - 1, opponent)))
    }
}
