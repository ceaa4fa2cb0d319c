//! What is on a board, where it is drawn, and how a person chooses a move on it.

mod aim;
mod circle;
mod drawing;
mod editing;
mod geometry;
mod hit;
mod lines;
mod marks;
mod pointer;
mod projection;
mod rows;
mod scene;
mod screen;
mod target;
mod track;
mod words;

pub use aim::{Aim, Gesture};
pub use drawing::{
    Band, Dots, Drawing, Fallen, MoveButton, Numbering, PlaceNumber, Skittle, Skittles, thumbnail,
};
pub use editing::{edited, resized};
pub use geometry::Geometry;
pub use marks::{RowMark, StarCount, Stars};
pub use pointer::{Device, Pointer, PointerInput, PointerPhase};
pub use projection::Projection;
pub use rows::{RowGroup, ValuedRow, dead_rows, valued_rows};
pub use scene::{LastMove, Scene};
pub use screen::{BoardScreen, CountButton, Light, Middle, Status, Stepper};
pub use target::{Spot, Target, distinct, every_place, mixed_spots, moves_at, targets};
pub use track::{Point, WIDTH};
pub use words::{Shape, describe, stars_legend};
