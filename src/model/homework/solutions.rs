use std::collections::HashMap;

use super::Posed;
use crate::{
    engine::{Analysis, Board, Budget, Pending, Rules},
    model::game::analysis_now,
};

/// The analyses of a task's boards. Forty large misère boards can outgrow the engine's own cache.
#[derive(Clone, Debug, Default)]
pub struct Solutions(HashMap<(Board, Rules), Analysis>);

impl Solutions {
    /// It passes over a board that is too large for the rules.
    pub fn search<'a>(
        &mut self,
        questions: impl IntoIterator<Item = &'a Posed>,
        rules: Rules,
        budget: &mut Budget,
    ) -> Result<(), Pending> {
        for &Posed { board, .. } in questions {
            let is_wanted = rules.needs_search() && rules.allows(board.size()).is_ok();
            if is_wanted && !self.0.contains_key(&(board, rules)) {
                self.0.insert((board, rules), board.analysis(rules, budget)?);
            }
        }
        Ok(())
    }

    /// For a board that the rules allow.
    pub fn get(&self, board: Board, rules: Rules) -> Result<Analysis, Pending> {
        self.0.get(&(board, rules)).cloned().or_else(|| analysis_now(&board, rules)).ok_or(Pending)
    }
}
