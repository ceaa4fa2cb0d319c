//! One file for each kind of question: what it asks, what is right, and why.

mod count_moves;
mod label_tree;
mod outcome;
mod side;
mod value;
mod win;
mod winning_move;

pub use count_moves::CountMoves;
pub use label_tree::LabelTree;
pub use outcome::WhoWins;
pub use side::ChooseSide;
pub use value::Worth;
pub use win::Win;
pub use winning_move::WinningMove;
