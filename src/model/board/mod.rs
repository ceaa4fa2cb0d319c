//! What is on a board, where it is drawn, and how a person chooses a move on it.

mod aim;
mod circle;
mod drawing;
mod editing;
mod fallen;
mod geometry;
mod hit;
mod lines;
mod marks;
mod pointer;
mod projection;
mod rows;
mod scene;
mod screen;
mod skittle;
mod target;
mod track;
mod words;

pub use aim::{Aim, Gesture};
pub use drawing::{
    Band, Dots, Drawing, Lanes, MoveButton, Numbering, PlaceNumber, Skittles, Thumbnail,
};
pub use editing::{edited, resized};
pub use fallen::{LastMove, Lying};
pub use geometry::Geometry;
pub use marks::{RowMark, StarCount, Stars};
pub use pointer::{Device, Pointer, PointerInput, PointerPhase};
pub use projection::Projection;
pub use rows::{RowGroup, ValuedRow, dead_rows, valued_rows};
pub use scene::{Scene, question_layout};
pub use screen::{BoardScreen, CountButton, Light, Middle, Status, Stepper};
pub use skittle::Skittle;
pub use target::{Spot, Target, distinct, every_place, mixed_spots, moves_at, targets};
pub use track::{Point, WIDTH};
pub use words::{Shape, describe, stars_legend};
