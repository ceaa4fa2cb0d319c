//! A game graph: positions, with equal ones merged, and an arrow for each move.

use super::Lineup;
use crate::{
    engine::{Board, Move, Nimber, Outcome, Rules, judge},
    model::{
        board::Shape,
        game::{distinct_moves, sorted_lengths},
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// The first is where the game starts.
    pub nodes: Vec<Node>,
    pub arrows: Vec<Arrow>,
    /// It has only the first moves, which are drawn sideways.
    pub is_shallow: bool,
    rules: Rules,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The rows that still have a move, shortest first.
    pub lengths: Vec<usize>,
    pub lineup: Lineup,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Blank,
    Asked,
    Outcome(Outcome),
    Value(Nimber),
    /// A value that was tried, and is wrong.
    Refused(Nimber),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    pub is_lit: bool,
    mv: Move,
}

impl Graph {
    /// Every position that some rows can come to. Nothing is marked yet.
    pub fn whole(board: &Board, rules: Rules) -> Self {
        let mut graph = Self::first_moves(board, rules);
        let mut next = 1;
        while next < graph.nodes.len() {
            graph.add_moves(next);
            next += 1;
        }
        Self { is_shallow: false, ..graph }
    }

    pub fn first_moves(board: &Board, rules: Rules) -> Self {
        let mut graph = Self { nodes: Vec::new(), arrows: Vec::new(), is_shallow: true, rules };
        graph.find_or_add(board);
        graph.add_moves(0);
        graph
    }

    pub fn find(&self, board: &Board) -> Option<usize> {
        let lengths = sorted_lengths(board, self.rules.game);
        self.nodes.iter().position(|node| node.lengths == lengths)
    }

    /// The most moves that can still be made from a position, along these arrows.
    pub fn height(&self, node: usize) -> usize {
        self.leaving(node).map(|arrow| self.height(arrow.to) + 1).max().unwrap_or(0)
    }

    /// Every position, each after all those that it leads to.
    pub fn upward(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.nodes.len()).collect();
        order.sort_by_key(|&node| self.height(node));
        order
    }

    pub fn outcome(&self, node: usize) -> Outcome {
        match self.board(node) {
            Some(board) => judge(&board, self.rules).outcome,
            None if self.rules.is_misere() => Outcome::N,
            None => Outcome::P,
        }
    }

    pub fn value(&self, node: usize) -> Nimber {
        self.nodes[node].lengths.iter().map(|&length| self.rules.game.row_value(length)).sum()
    }

    /// Lights the arrows from a position to those that `leads_to` accepts.
    pub fn light(&mut self, node: usize, leads_to: impl Fn(&Self, usize) -> bool) {
        for index in 0..self.arrows.len() {
            let Arrow { from, to, .. } = self.arrows[index];
            self.arrows[index].is_lit |= from == node && leads_to(self, to);
        }
    }

    /// Lights what decides an outcome: the moves to a P, or else all of them.
    pub fn light_reason(&mut self, node: usize) {
        let is_lost = self.outcome(node) == Outcome::P;
        self.light(node, |graph, to| is_lost || graph.outcome(to) == Outcome::P);
    }

    /// Plays a winning move. Where there is none, it plays any move and then the winning reply.
    pub fn play_out(&mut self, node: usize) {
        let winning = self.leaving(node).find(|arrow| self.outcome(arrow.to) == Outcome::P);
        let Some(arrow) = winning.or(self.leaving(node).next()) else { return };
        self.nodes[node].lineup.topple(arrow.mv);
        let reply = self
            .board(arrow.to)
            .and_then(|left| judge(&left, self.rules).winning_moves.first().copied());
        if let Some(reply) = reply {
            self.nodes[arrow.to].lineup.topple(reply);
            self.light_reason(arrow.to);
        }
    }

    /// Plays the first of a position's lit moves.
    pub fn play_lit(&mut self, node: usize) {
        let lit = self.leaving(node).find(|arrow| arrow.is_lit);
        lit.inspect(|arrow| self.nodes[node].lineup.topple(arrow.mv));
    }

    /// A position, its mark and its moves, for those who cannot see them.
    pub fn describe(&self, node: usize) -> Message {
        let name = |node: usize| {
            let Shape { form, lengths } = Shape::of_rows(self.nodes[node].lengths.clone());
            let position = message!(graph_position, form, lengths);
            match self.nodes[node].mark {
                Mark::Blank => position,
                Mark::Asked | Mark::Refused(_) => message!(graph_asked, position),
                Mark::Outcome(outcome) => message!(graph_outcome, position, outcome),
                Mark::Value(value) => message!(graph_value, position, value),
            }
        };
        let targets: Vec<Message> = self.leaving(node).map(|arrow| name(arrow.to)).collect();
        message!(graph_moves, position = name(node), count = targets.len(), targets)
    }

    fn leaving(&self, node: usize) -> impl Iterator<Item = Arrow> {
        self.arrows.iter().copied().filter(move |arrow| arrow.from == node)
    }

    /// `None` where no move is left.
    fn board(&self, node: usize) -> Option<Board> {
        Board::of_rows(&self.nodes[node].lengths).ok()
    }

    fn find_or_add(&mut self, board: &Board) -> usize {
        self.find(board).unwrap_or_else(|| {
            let lengths = sorted_lengths(board, self.rules.game);
            self.nodes.push(Node { lineup: Lineup::of_rows(&lengths), lengths, mark: Mark::Blank });
            self.nodes.len() - 1
        })
    }

    fn add_moves(&mut self, from: usize) {
        let Some(board) = self.board(from) else { return };
        for mv in distinct_moves(&board, self.rules) {
            let to = self.find_or_add(&board.without(mv));
            self.arrows.push(Arrow { from, to, is_lit: false, mv });
        }
    }
}
