//! A game tree as it is drawn.

use crate::{
    engine::{Board, Outcome},
    model::text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// Its number in the whole tree, which an answer names.
    pub index: usize,
    pub board: Board,
    /// The rows that still have a move.
    pub lengths: Vec<usize>,
    pub name: Message,
    pub label: Label,
    pub below: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    Given(Outcome),
    /// All the boards below have theirs. Each choice comes with its name for screen readers.
    Ready([(Outcome, Message); 2]),
    Waiting,
}

impl Branch {
    pub fn find(&self, index: usize) -> Option<&Self> {
        if self.index == index {
            return Some(self);
        }
        self.below.iter().find_map(|branch| branch.find(index))
    }
}
