use super::{Board, Game, Move, Nimber, Outcome, Row, moves::Split};

/// A row and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowValue {
    /// Where the row is.
    pub row: Row,
    /// Its Grundy value, or `None` under misère, which Grundy values do not decide.
    pub grundy: Option<Nimber>,
}

/// All that the engine knows about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Who wins with best play.
    pub outcome: Outcome,
    /// What the board is worth: the nim-sum of its rows, or the value of its ring. `None` under misère.
    pub grundy: Option<Nimber>,
    /// The rows, as [`Board::rows`] orders them.
    pub rows: Vec<RowValue>,
    /// Every move that leaves a P-position, as [`Board::moves`] orders them.
    pub winning_moves: Vec<Move>,
}

impl Analysis {
    /// Under the normal ending, which takes one pass over the board.
    pub(crate) fn of_normal(board: &Board, game: Game) -> Self {
        let (grundy, mut winning_moves) = (board.value(game), Vec::new());
        let values = game.row_values();
        board.for_each_move(game, &mut |mv, Split { row, left, right }| {
            // Every value is its own negative, so adding the old row's value takes it out of the sum.
            let others = row.map_or(0, |row| grundy.0 as u16 ^ values[row.length]);
            if others ^ values[left] ^ values[right] == 0 {
                winning_moves.push(mv);
            }
        });
        let with_value = |row: Row| RowValue { row, grundy: Some(game.row_value(row.length)) };
        let rows = board.rows().into_iter().map(with_value).collect();
        Self { outcome: Outcome::of(grundy), grundy: Some(grundy), rows, winning_moves }
    }
}

impl Board {
    /// What it is worth under the normal ending.
    pub(crate) fn value(&self, game: Game) -> Nimber {
        if self.is_ring() {
            return game.ring_value(self.size() as u64).unwrap_or_default();
        }
        self.rows().iter().map(|row| game.row_value(row.length)).sum()
    }
}
