//! A small game tree, labelled from its leaves up.

use super::{exercise::Feedback, feedback::distinct_moves};
use crate::{
    engine::{Board, Outcome, Rules, judge},
    model::words::board::shape,
};

#[derive(Clone, Debug)]
pub struct Node {
    /// The rows that still have a move.
    pub lengths: Vec<usize>,
    pub name: String,
    pub children: Vec<usize>,
    pub label: Option<Outcome>,
    outcome: Outcome,
}

/// The root is node 0.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

impl Tree {
    pub fn grow(board: Board, rules: Rules) -> Self {
        let mut tree = Self::default();
        tree.add(board, rules);
        tree
    }

    fn add(&mut self, board: Board, rules: Rules) -> usize {
        let index = self.nodes.len();
        let (lengths, outcome) = (board.live_lengths(rules.game), judge(&board, rules).outcome);
        self.nodes.push(Node {
            lengths,
            name: shape(&board, rules.game),
            children: Vec::new(),
            label: None,
            outcome,
        });
        for mv in distinct_moves(&board, rules) {
            let child = self.add(board.without(mv), rules);
            self.nodes[index].children.push(child);
        }
        index
    }

    /// A board can be labelled once all the boards below it are.
    pub fn is_ready(&self, node: &Node) -> bool {
        node.label.is_none() && node.children.iter().all(|&child| self.nodes[child].label.is_some())
    }

    pub fn is_labelled(&self) -> bool {
        self.nodes.iter().all(|node| node.label.is_some())
    }

    pub fn label(&mut self, index: usize, given: Outcome) -> Option<Feedback> {
        let node = self.nodes.get(index).filter(|node| self.is_ready(node))?;
        let text = match node.outcome {
            Outcome::P if node.children.is_empty() => {
                "With no move left, the player to move has lost. That is P.".into()
            }
            Outcome::P => format!(
                "From {}, every move leads down to an N, so the player to move loses. That is P.",
                node.name
            ),
            Outcome::N => format!(
                "From {}, a move leads down to a P, so the player to move wins. That is N.",
                node.name
            ),
        };
        let is_right = given == node.outcome;
        self.nodes[index].label = is_right.then_some(given);
        Some(Feedback { is_right, text })
    }
}
