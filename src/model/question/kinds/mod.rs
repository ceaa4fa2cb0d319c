//! One file for each kind of question: what it asks, what is right, and why.

mod count_moves;
mod cross_out;
mod fill_boxes;
mod label;
mod outcome;
mod side;
mod stages;
mod value;
mod win;
mod winning_move;

pub use count_moves::CountMoves;
pub use cross_out::CrossOut;
pub use fill_boxes::FillBoxes;
pub use label::{LabelOutcome, LabelValue};
pub use outcome::WhoWins;
pub use side::ChooseSide;
pub use stages::{MustBecome, WhichRow, WhichSplit};
pub use value::Worth;
pub use win::Win;
pub use winning_move::WinningMove;

use super::Kind;
use crate::model::settings::First;

/// The kinds that a task can ask, by their names. The others are for lessons.
pub const OF_TASKS: &[&dyn Kind] = &[&WhoWins, &Worth, &WinningMove, &ChooseSide, &Win(First::You)];
