//! The pictures that show why an answer is right.

use super::{
    Answer, AnswersSoFar, Question, Terms,
    explain::{lights_of, why_its_outcome},
};
use crate::{
    engine::{Board, Move, Nimber},
    model::{
        board::Light,
        figure::{BoxStage, Boxes, Figure, Graph, NodeMark, Pieces},
        game::{distinct_moves, mex_working},
        text::{Message, message},
    },
};

/// A graph of a board's first moves can be read on a phone up to these sizes.
const MOST_GRAPHED_MOVES: usize = 5;
const MOST_GRAPHED_PLACES: usize = 13;
const MOST_ROWS_IN_PIECES: usize = 6;

/// Why it is P or N, in the terms that the pupil has met. Otherwise the board has lights.
pub fn outcome_figure(question: &Question, so_far: &AnswersSoFar) -> Option<Figure> {
    match question.terms {
        _ if !so_far.is_judged() || question.board.is_ring() => None,
        Terms::Values if !has_small_values(question) => None,
        Terms::Values => {
            Some(Figure::Pieces(Pieces::new(&question.board, question.rules.game).worked()))
        }
        _ => outcome_graph(question, &[], so_far).filter(|_| has_small_graph(question)),
    }
}

/// The words that go with [`outcome_figure`].
pub fn outcome_reason(question: &Question) -> Message {
    if has_small_graph(question) { graph_reason(question) } else { why_its_outcome(question) }
}

/// A winning move, or else any move and the reply to it.
pub fn outcome_lights(question: &Question, so_far: &AnswersSoFar) -> Vec<(Light, Move)> {
    let moves = || [question.analysis().winning_moves, question.board.moves(question.rules)];
    let shown = so_far.wrong.and_then(|_| moves().concat().first().copied());
    shown.map(|mv| lights_of(question, mv)).unwrap_or_default()
}

/// Whether there is room to draw its values, as pieces or in boxes.
pub fn has_small_values(question: &Question) -> bool {
    let (game, lengths) = (question.rules.game, question.board.live_lengths(question.rules.game));
    let mut values = lengths
        .iter()
        .map(|&length| game.row_value(length))
        .chain(options(question).map(|(_, left)| left));
    lengths.len() <= MOST_ROWS_IN_PIECES && values.all(|value| value.0 < 2 * Pieces::SIZES[0])
}

fn has_small_graph(question: &Question) -> bool {
    let is_small = question.board.size() <= MOST_GRAPHED_PLACES
        && distinct_moves(&question.board, question.rules).len() <= MOST_GRAPHED_MOVES;
    question.terms == Terms::Letters && !question.board.is_ring() && is_small
}

/// The whole graph of `rows`, or with none the board's first moves. Every position below the
/// board is marked. Returns the board's own position too.
pub fn graph(
    question: &Question,
    rows: &[usize],
    is_shown: bool,
    mark: impl Fn(&Graph, usize) -> NodeMark,
) -> Option<(Graph, usize)> {
    let mut graph = match Board::of_rows(rows) {
        Ok(start) => Graph::whole(&start, question.rules),
        Err(_) => Graph::first_moves(&question.board, question.rules),
    };
    let asked = graph.find(&question.board)?;
    for node in graph.upward().into_iter().take_while(|&node| node != asked) {
        graph.nodes[node].mark = mark(&graph, node);
    }
    graph.nodes[asked].mark = if is_shown { mark(&graph, asked) } else { NodeMark::Asked };
    Some((graph, asked))
}

/// Once it is answered, the arrows that decide it are lit, and a wrong answer is played out.
pub fn outcome_graph(question: &Question, rows: &[usize], so_far: &AnswersSoFar) -> Option<Figure> {
    let (mut graph, asked) = graph(question, rows, so_far.is_judged(), |graph, node| {
        NodeMark::Outcome(graph.outcome(node, question.searches))
    })?;
    match so_far.is_judged() {
        true => graph.light_reason(asked, question.searches),
        false => graph.light(asked, |_, _| true),
    }
    if so_far.wrong.is_some() {
        graph.play_out(asked, question.searches);
    }
    Some(Figure::Graph(graph))
}

pub fn graph_reason(question: &Question) -> Message {
    let outcome = question.analysis().outcome;
    match question.board.has_move(question.rules) {
        true => message!(graph_why, outcome),
        false => message!(graph_why_end, outcome),
    }
}

/// Each different move, with the value that it leaves.
fn options(question: &Question) -> impl Iterator<Item = (Move, Nimber)> {
    let leaves = |mv| (mv, question.board.without(mv).value(question.rules.game));
    distinct_moves(&question.board, question.rules).into_iter().map(leaves)
}

pub fn move_leaving(question: &Question, value: Nimber) -> Option<Move> {
    options(question).find(|&(_, left)| left == value).map(|(mv, _)| mv)
}

pub fn mex_reason(question: &Question) -> Message {
    mex_working(&options(question).map(|(_, value)| value).collect::<Vec<_>>())
}

/// The mex boxes, with the latest answer marked on them.
pub fn boxes(question: &Question, tried: &[Move], so_far: &AnswersSoFar) -> Boxes {
    let mut boxes = Boxes::new(&question.board, question.rules, tried);
    if let Some(given) = so_far.wrong.and_then(Answer::value) {
        boxes.choose(given, false);
    }
    if so_far.is_solved {
        boxes.choose(question.value(), true);
        boxes.stage = BoxStage::Worked;
    }
    boxes
}
