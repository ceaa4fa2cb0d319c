//! Who wins when the last mover loses.

mod cache;
mod position;
mod search;
mod sibert_conway;

use std::cell::RefCell;

pub use search::Solver;

use super::{Budget, Game, Outcome, Pending, exhaustive};

/// At most 32 MiB of entries: about eight times what the hardest board needs.
const SHARED_CACHE_BITS: u32 = 22;

thread_local! {
    /// One for all the boards on a page, made when first needed.
    static SHARED: RefCell<Option<Solver>> = const { RefCell::new(None) };
}

/// The outcome of rows with these lengths. Searched games must fit the board that their rules allow.
pub(crate) fn outcome(
    lengths: &[usize],
    game: Game,
    budget: &mut Budget,
) -> Result<Outcome, Pending> {
    // A row of n in Dawson's Chess has the very same game tree as a row of n + 1 in Dawson's
    // Kayles: its skittles are that row's gaps, and using a gap spoils the gaps beside it.
    let extra = match game {
        Game::Kayles => return Ok(sibert_conway::outcome(lengths)),
        Game::Other(_) => return exhaustive::misere_outcome(lengths, game, budget),
        Game::DawsonsKayles => 0,
        Game::DawsonsChess => 1,
    };
    let lengths: Vec<usize> = lengths.iter().map(|length| length + extra).collect();
    SHARED.with_borrow_mut(|solver| {
        solver.get_or_insert_with(|| Solver::new(SHARED_CACHE_BITS)).outcome(&lengths, budget)
    })
}

/// How many positions the shared solvers have searched.
pub fn positions_searched() -> u64 {
    SHARED.with_borrow(|solver| solver.as_ref().map_or(0, Solver::positions_searched))
        + exhaustive::positions_searched()
}
