//! The board. It is handed a scene and emits gestures, and knows no rules.

mod art;
mod celebration;
mod fallen;
mod frame;
mod lanes;
mod layer;
mod middle;
mod moves;
mod pointer;

pub use art::{Definitions, row_class};
pub use celebration::Stars;
pub use frame::Board;
pub use lanes::{SmallBoard, Wood};
