use super::{
    Board, Budget, Game, Move, Nimber, Outcome, Pending, Row, Rules, TooLarge, misere, moves::Split,
};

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

/// Judges a board and every move on it.
///
/// Under the normal ending that is one pass over the board, and never fails. Under misère it may
/// be a search of up to a second, whose results are kept for later calls on the same thread.
pub fn analyze(board: &Board, rules: Rules) -> Result<Analysis, TooLarge> {
    rules.allows(board.size()).map(|()| judge(board, rules))
}

/// For a board that is known to be small, or already searched.
pub(crate) fn judge(board: &Board, rules: Rules) -> Analysis {
    Budget::unlimited(|budget| board.analysis(rules, budget))
}

/// These take only boards that the rules allow.
impl Board {
    pub(crate) fn analysis(&self, rules: Rules, budget: &mut Budget) -> Result<Analysis, Pending> {
        let (game, mut winning_moves) = (rules.game, Vec::new());
        let grundy = (!rules.is_misere()).then(|| self.value(game));
        if let Some(grundy) = grundy {
            self.for_each_move(game, &mut |mv, split| {
                if split.value_left(grundy, game) == Nimber::ZERO {
                    winning_moves.push(mv);
                }
            });
        } else {
            for mv in self.moves(rules) {
                if self.without(mv).outcome(rules, budget)? == Outcome::P {
                    winning_moves.push(mv);
                }
            }
        }
        let with_value =
            |row: Row| RowValue { row, grundy: grundy.map(|_| game.row_value(row.length)) };
        let rows = self.rows().into_iter().map(with_value).collect();
        Ok(Analysis { outcome: self.outcome(rules, budget)?, grundy, rows, winning_moves })
    }

    pub(crate) fn outcome(&self, rules: Rules, budget: &mut Budget) -> Result<Outcome, Pending> {
        if !rules.is_misere() {
            return Ok(Outcome::of(self.value(rules.game)));
        }
        if !self.is_ring() {
            return misere::outcome(&self.live_lengths(rules.game), rules.game, budget);
        }
        if !self.has_move(rules) {
            return Ok(Outcome::N);
        }
        for taken in rules.game.ring_takes(self.size()) {
            if misere::outcome(&[self.size() - taken], rules.game, budget)? == Outcome::P {
                return Ok(Outcome::N);
            }
        }
        Ok(Outcome::P)
    }

    /// The first of `moves` that leaves this outcome. No more of them are judged than need be.
    pub(crate) fn first_leaving(
        &self,
        wanted: Outcome,
        moves: &[Move],
        rules: Rules,
        budget: &mut Budget,
    ) -> Result<Option<Move>, Pending> {
        for &mv in moves {
            if self.without(mv).outcome(rules, budget)? == wanted {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// What it is worth under the normal ending.
    pub(crate) fn value(&self, game: Game) -> Nimber {
        if self.is_ring() {
            return game.ring_value(self.size() as u64).unwrap_or_default();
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
