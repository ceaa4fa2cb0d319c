//! What the engine knows without a wait. A longer search is run in slices, and then these have it.

use crate::engine::{Analysis, Board, Budget, Outcome, Rules};

pub fn analysis_now(board: &Board, rules: Rules) -> Option<Analysis> {
    board.analysis(rules, &mut { Budget::GLANCE }).ok()
}

pub fn outcome_now(board: &Board, rules: Rules) -> Option<Outcome> {
    board.outcome(rules, &mut { Budget::GLANCE }).ok()
}

pub fn remoteness_now(board: &Board, rules: Rules) -> Option<usize> {
    board.remoteness(rules, &mut { Budget::GLANCE }).ok()?.ok()
}
