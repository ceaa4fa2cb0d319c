//! The mathematics: boards, moves, Grundy values and who wins.
//!
//! ```
//! use dawsons_kayles::engine::{Board, Outcome, Rules, analyze};
//!
//! let rules = Rules::default();
//! let board: Board = "rows-6-3".parse()?;
//! let analysis = analyze(&board, rules)?;
//! assert_eq!(analysis.outcome, Outcome::N);
//!
//! let after = board.play(analysis.winning_moves[0], rules)?;
//! assert_eq!(analyze(&after, rules)?.outcome, Outcome::P);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod board_error;
mod budget;
mod deal;
mod exhaustive;
mod grundy;
mod limits;
#[doc(hidden)]
pub mod misere;
mod moves;
mod nimber;
pub(crate) mod notation;
#[doc(hidden)]
pub mod octal;
#[doc(hidden)]
pub mod opponent;
mod outcome;
#[doc(hidden)]
pub mod random;
mod rules;
mod searches;

pub use analysis::{Analysis, RowValue};
pub use board::{Board, Row};
pub use board_error::BoardError;
#[doc(hidden)]
pub use budget::{Budget, Pending};
#[doc(hidden)]
pub use deal::{deal, try_deal};
pub use grundy::grundy;
#[doc(hidden)]
pub use grundy::{TABLE_LENGTH, period};
#[doc(hidden)]
pub use limits::SMALLEST_DEAL;
pub use moves::{Move, MoveError};
pub use nimber::Nimber;
#[doc(hidden)]
pub use notation::BoardSpec;
pub use outcome::Outcome;
#[doc(hidden)]
pub use rules::Unplayable;
pub use rules::{Ending, Game, Rules, TooLarge};
pub use searches::{Searches, analyze};
