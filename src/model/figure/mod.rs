//! Pictures of the mathematics, as a screen shows them. Each is fed by the engine.

mod boxes;
mod graph;
mod graph_layout;
mod lineup;
mod node;
mod pieces;

pub use boxes::{BoxStage, Boxes, MexBox, Tried};
pub use graph::{Arrow, Graph};
pub use graph_layout::{Frame, GraphLayout, MARK_WIDTH};
pub use lineup::{Lineup, Slot};
pub use node::{Node, NodeMark};
pub use pieces::{Piece, PieceState, Pieces, PiecesRow};

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Graph(Graph),
    Pieces(Pieces),
    /// They go under the board whose moves they hold.
    Boxes(Boxes),
}
