use super::{Board, Game, Move, Nimber, Row, Rules, moves::Split};

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The previous player: whoever is to move loses.
    P,
    /// The next player: whoever is to move wins.
    N,
}

impl Outcome {
    pub(crate) fn of(value: Nimber) -> Self {
        if value == Nimber::ZERO { Self::P } else { Self::N }
    }

    pub(crate) fn letter(self) -> &'static str {
        if self == Self::P { "P" } else { "N" }
    }
}

/// A row and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowValue {
    /// Where the row is.
    pub row: Row,
    /// Its Grundy value.
    pub grundy: Nimber,
}

/// All that the engine knows about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Who wins with best play.
    pub outcome: Outcome,
    /// What the board is worth: the nim-sum of its rows, or the value of its ring.
    pub grundy: Nimber,
    /// The rows, as [`Board::rows`] orders them.
    pub rows: Vec<RowValue>,
    /// Every move that leaves a P-position, as [`Board::moves`] orders them.
    pub winning_moves: Vec<Move>,
}

/// Judges a board and every move on it, in one pass.
pub fn analyze(board: &Board, rules: Rules) -> Analysis {
    let game = rules.game;
    let grundy = board.value(game);
    let mut winning_moves = Vec::new();
    board.for_each_move(game, &mut |mv, split| {
        if split.value_left(grundy, game) == Nimber::ZERO {
            winning_moves.push(mv);
        }
    });
    let with_value = |row: Row| RowValue { row, grundy: game.row_value(row.length) };
    Analysis {
        outcome: Outcome::of(grundy),
        grundy,
        rows: board.rows().into_iter().map(with_value).collect(),
        winning_moves,
    }
}

impl Board {
    pub(crate) fn value(&self, game: Game) -> Nimber {
        if self.is_ring() {
            return game.ring_value(self.size() as u64);
        }
        self.rows().iter().map(|row| game.row_value(row.length)).sum()
    }
}

impl Split {
    /// What a board worth `before` is worth after this split. Every value is its own negative, so
    /// adding the old row's value takes it out of the sum.
    pub(crate) fn value_left(self, before: Nimber, game: Game) -> Nimber {
        let others = self.row.map_or(Nimber::ZERO, |row| before + game.row_value(row.length));
        others + game.row_value(self.left) + game.row_value(self.right)
    }
}
