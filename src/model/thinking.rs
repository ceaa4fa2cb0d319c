//! The work that the screen is waiting for. The host runs it in slices, so the page keeps responding.
//!
//! Nothing here is a running job: what is wanted follows from the state. So after Undo or New game
//! the old search is simply never asked for again, and the cache keeps what it learned.

use super::{
    app::{App, Panel},
    choices::{Chart, Reveal, View},
    record::Record,
    table,
};
use crate::engine::{Analysis, Board, Budget, Outcome, Pending, Rules};

/// The analysis, if it is known or takes no time to find.
pub fn analysis_now(board: &Board, rules: Rules) -> Option<Analysis> {
    board.analysis(rules, &mut { Budget::GLANCE }).ok()
}

pub fn outcome_now(board: &Board, rules: Rules) -> Option<Outcome> {
    board.outcome(rules, &mut { Budget::GLANCE }).ok()
}

impl App {
    /// Works toward all that is on screen, the most urgent first.
    pub fn think(&mut self, budget: &mut Budget) -> Result<(), Pending> {
        if self.view() == View::Table && self.settings.chart == Chart::Octal {
            self.table.compute(&self.settings, budget)?;
        }
        let (record, rules) = (self.play.record(), self.play.record().rules);
        if !rules.needs_search() {
            return Ok(());
        }
        if self.awaits_reply() {
            self.play.find_reply(budget)?;
        }
        if let Some(course) = self.course() {
            return course.exercise.step.board.analysis(course.exercise.rules(), budget).map(drop);
        }
        match self.view() {
            View::Play => self.think_about(record, budget),
            View::Table => {
                for board in table::boards_on_screen(&self.settings, self.table.by_period) {
                    board.outcome(rules, budget)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn think_about(&self, record: &Record, budget: &mut Budget) -> Result<(), Pending> {
        let (rules, played, shown) =
            (record.rules, record.moves().len(), self.shown_record().board());
        if self.settings.is_locked() {
            return Ok(());
        }
        if self.reveal().shows(Reveal::Outcome) || self.play.hints() > 0 {
            shown.analysis(rules, budget)?;
        }
        // The review needs every board of the game, and Why the last two.
        let earliest = match record.is_over() {
            true if self.has_all_controls() => 0,
            _ if self.shows_why => played.saturating_sub(1),
            _ => played + 1,
        };
        for moves in (earliest..=played).rev() {
            record.board_after(moves).outcome(rules, budget)?;
        }
        if self.panel == Some(Panel::Share) && self.share.shows_builder {
            self.shared_record().board().outcome(rules, budget)?;
        }
        Ok(())
    }
}
