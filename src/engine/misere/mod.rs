//! Who wins when the last mover loses.

mod cache;
mod position;
mod search;
pub(super) mod sibert_conway;

pub use search::Solver;
