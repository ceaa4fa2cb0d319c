//! One position of a game graph.

use super::{Lineup, lineup::lengths_in_short};
use crate::{
    engine::{Board, Nimber, Outcome, Rules},
    model::{
        board::Shape,
        game::sorted_lengths,
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The rows that still have a move, shortest first, or the size of a ring.
    pub lengths: Vec<usize>,
    pub is_ring: bool,
    pub lineup: Lineup,
    pub mark: NodeMark,
    /// It has moves that are not drawn.
    pub has_more: bool,
}

/// A longer line of skittles is too small to count.
const MOST_DRAWN: usize = 14;

impl Node {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let is_ring = board.is_ring() && board.has_move(rules);
        let lengths = if is_ring { vec![board.size()] } else { sorted_lengths(board, rules.game) };
        let (lineup, has_more) = (Lineup::of_rows(&lengths), !lengths.is_empty());
        Self { lengths, is_ring, lineup, mark: NodeMark::Blank, has_more }
    }

    /// `None` where no move is left.
    pub fn board(&self) -> Option<Board> {
        match self.lengths[..] {
            [size] if self.is_ring => Board::ring(size).ok(),
            _ => Board::of_rows(&self.lengths).ok(),
        }
    }

    /// The same for equal positions, in any graph.
    pub fn key(&self) -> String {
        let lengths: Vec<String> = self.lengths.iter().map(usize::to_string).collect();
        format!("{}{}", if self.is_ring { "ring-" } else { "rows-" }, lengths.join("-"))
    }

    /// What is written in place of its skittles.
    pub fn caption(&self) -> Option<Message> {
        match self.lengths[..] {
            [] => Some(message!(graph_end)),
            [size] if self.is_ring => Some(message!(worksheet_ring, size)),
            _ if self.lineup.0.len() <= MOST_DRAWN => None,
            _ => Some(lengths_in_short(&self.lengths)),
        }
    }

    pub fn name(&self) -> Message {
        let Shape { form, lengths } = Shape::of_rows(self.lengths.clone());
        message!(graph_position, form = if self.is_ring { "ring" } else { form }, lengths)
    }

    /// It falls with every move.
    pub(super) fn skittles(&self) -> usize {
        self.lengths.iter().sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeMark {
    Blank,
    Asked,
    Outcome(Outcome),
    Value(Nimber),
    /// A value that was tried, and is wrong.
    Refused(Nimber),
    /// The same for an outcome.
    Mistaken(Outcome),
}
