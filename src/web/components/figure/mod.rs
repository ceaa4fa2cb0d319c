//! The pictures that lessons and practice act on.

mod boxes;
mod graph;
mod lineup;
mod pieces;

pub use boxes::MexBoxes;
pub use graph::GameGraph;
pub use lineup::SmallSkittles;
pub use pieces::PiecesTable;
