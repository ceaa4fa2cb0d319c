//! The board. It is handed a scene and emits gestures, and knows no rules.

mod art;
mod frame;
mod layer;
mod middle;
mod moves;
mod pointer;

pub use art::{Definitions, row_class};
pub use frame::Board;
