//! A game graph: positions, with equal ones merged, and an arrow for each move.

use super::{Node, NodeMark};
use crate::{
    engine::{Board, Move, Nimber, Outcome, Rules, Searches, sorting::sort_by_key},
    model::{
        game::distinct_moves,
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// The first is where the game starts.
    pub nodes: Vec<Node>,
    pub arrows: Vec<Arrow>,
    /// It has only some of the moves, which are drawn sideways.
    pub is_shallow: bool,
    rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    pub is_lit: bool,
    mv: Move,
}

impl Graph {
    /// Every position that a board can come to. Nothing is marked yet.
    pub fn whole(board: &Board, rules: Rules) -> Self {
        Self { is_shallow: false, ..Self::opened(board, rules, usize::MAX, |_| true) }
    }

    pub fn first_moves(board: &Board, rules: Rules) -> Self {
        Self::opened(board, rules, usize::MAX, |_| false)
    }

    /// The first moves, and those from each position that `is_open`. It stops soon after `most` positions.
    pub fn opened(
        board: &Board,
        rules: Rules,
        most: usize,
        is_open: impl Fn(&Node) -> bool,
    ) -> Self {
        let mut graph = Self {
            nodes: vec![Node::new(board, rules)],
            arrows: Vec::new(),
            is_shallow: true,
            rules,
        };
        let mut next = 0;
        while next < graph.nodes.len() && graph.nodes.len() <= most {
            if next == 0 || is_open(&graph.nodes[next]) {
                graph.add_moves(next);
            }
            next += 1;
        }
        graph
    }

    pub fn find(&self, board: &Board) -> Option<usize> {
        let wanted = Node::new(board, self.rules);
        self.nodes
            .iter()
            .position(|node| (&node.lengths, node.is_ring) == (&wanted.lengths, wanted.is_ring))
    }

    /// For each position, the most moves that can still be made from it, along these arrows.
    pub fn heights(&self) -> Vec<usize> {
        let (mut heights, mut arrows) = (vec![0; self.nodes.len()], self.arrows.clone());
        sort_by_key(&mut arrows, |arrow| self.nodes[arrow.from].skittles());
        arrows.iter().for_each(|it| heights[it.from] = heights[it.from].max(heights[it.to] + 1));
        heights
    }

    /// For each position, the most moves that lead to it.
    pub fn depths(&self) -> Vec<usize> {
        let (mut depths, mut arrows) = (vec![0; self.nodes.len()], self.arrows.clone());
        sort_by_key(&mut arrows, |arrow| self.nodes[arrow.from].skittles());
        arrows.iter().rev().for_each(|it| depths[it.to] = depths[it.to].max(depths[it.from] + 1));
        depths
    }

    /// Every position, each after all those that it leads to.
    pub fn upward(&self) -> Vec<usize> {
        let (mut order, heights): (Vec<usize>, _) =
            ((0..self.nodes.len()).collect(), self.heights());
        sort_by_key(&mut order, |&node| heights[node]);
        order
    }

    pub fn outcome(&self, node: usize, searches: &Searches) -> Outcome {
        match self.board(node) {
            Some(board) => searches.solve_outcome(&board, self.rules),
            None if self.rules.is_misere() => Outcome::N,
            None => Outcome::P,
        }
    }

    pub fn value(&self, node: usize) -> Nimber {
        self.board(node).map_or(Nimber::ZERO, |board| board.value(self.rules.game))
    }

    /// Lights the arrows from a position to those that `leads_to` accepts.
    pub fn light(&mut self, node: usize, leads_to: impl Fn(&Self, usize) -> bool) {
        for index in 0..self.arrows.len() {
            let Arrow { from, to, .. } = self.arrows[index];
            self.arrows[index].is_lit |= from == node && leads_to(self, to);
        }
    }

    /// Lights what decides an outcome: the moves to a P, or else all of them.
    pub fn light_reason(&mut self, node: usize, searches: &Searches) {
        let is_lost = self.outcome(node, searches) == Outcome::P;
        self.light(node, |graph, to| is_lost || graph.outcome(to, searches) == Outcome::P);
    }

    /// Plays a winning move. Where there is none, it plays any move and then the winning reply.
    pub fn play_out(&mut self, node: usize, searches: &Searches) {
        let winning =
            self.leaving(node).find(|arrow| self.outcome(arrow.to, searches) == Outcome::P);
        let Some(arrow) = winning.or(self.leaving(node).next()) else { return };
        self.nodes[node].lineup.topple(arrow.mv);
        let reply = self
            .board(arrow.to)
            .and_then(|left| searches.solve(&left, self.rules).winning_moves.first().copied());
        if let Some(reply) = reply {
            self.nodes[arrow.to].lineup.topple(reply);
            self.light_reason(arrow.to, searches);
        }
    }

    /// Plays the first of a position's lit moves.
    pub fn play_lit(&mut self, node: usize) {
        let lit = self.leaving(node).find(|arrow| arrow.is_lit);
        if let Some(arrow) = lit {
            self.nodes[node].lineup.topple(arrow.mv);
        }
    }

    /// A position, its mark and its moves, for those who cannot see them.
    pub fn describe(&self, node: usize) -> Message {
        let name = |node: usize| {
            let position = self.nodes[node].name();
            match self.nodes[node].mark {
                NodeMark::Blank => position,
                NodeMark::Asked | NodeMark::Refused(_) | NodeMark::Mistaken(_) => {
                    message!(graph_asked, position)
                }
                NodeMark::Outcome(outcome) => message!(graph_outcome, position, outcome),
                NodeMark::Value(value) => message!(graph_value, position, value),
            }
        };
        let targets: Vec<Message> = self.leaving(node).map(|arrow| name(arrow.to)).collect();
        message!(graph_moves, position = name(node), count = targets.len(), targets)
    }

    fn leaving(&self, node: usize) -> impl Iterator<Item = Arrow> {
        self.arrows.iter().copied().filter(move |arrow| arrow.from == node)
    }

    fn board(&self, node: usize) -> Option<Board> {
        self.nodes[node].board()
    }

    fn find_or_add(&mut self, board: &Board) -> usize {
        self.find(board).unwrap_or_else(|| {
            self.nodes.push(Node::new(board, self.rules));
            self.nodes.len() - 1
        })
    }

    fn add_moves(&mut self, from: usize) {
        let Some(board) = self.board(from) else { return };
        self.nodes[from].has_more = false;
        for mv in distinct_moves(&board, self.rules) {
            let to = self.find_or_add(&board.without(mv));
            self.arrows.push(Arrow { from, to, is_lit: false, mv });
        }
    }
}
