//! Give one position of a game graph its letter, or its value.

use crate::model::{
    figure::{Figure, NodeMark},
    question::{Answer, AnswersSoFar, Judgement, Kind, Question, diagrams, kinds::WhoWins},
    text::{Message, Offer, message},
};

/// In the whole graph of these rows. With none, it is among its own first moves.
#[derive(Debug)]
pub struct LabelOutcome(pub &'static [usize]);

#[derive(Debug)]
pub struct LabelValue(pub &'static [usize]);

impl Kind for LabelOutcome {
    fn name(&self) -> &'static str {
        "label"
    }

    fn prompt(&self) -> Message {
        message!(graph_prompt)
    }

    fn choices(&self, question: &Question, accepted: &[Answer]) -> Vec<Offer<Answer>> {
        WhoWins.choices(question, accepted)
    }

    fn figure(&self, question: &Question, so_far: &AnswersSoFar) -> Option<Figure> {
        diagrams::outcome_graph(question, self.0, so_far)
    }

    fn judge(&self, question: &Question, answer: Answer, _: &[Answer]) -> Option<Judgement> {
        let Answer::Outcome(given) = answer else { return None };
        Some(Judgement::of(given == question.analysis().outcome, diagrams::graph_reason(question)))
    }
}

impl Kind for LabelValue {
    fn name(&self) -> &'static str {
        "label-value"
    }

    fn prompt(&self) -> Message {
        message!(graph_value_prompt)
    }

    fn choices(&self, question: &Question, _: &[Answer]) -> Vec<Offer<Answer>> {
        Answer::numbers_past(question.value().0)
    }

    fn figure(&self, question: &Question, so_far: &AnswersSoFar) -> Option<Figure> {
        let (mut graph, asked) =
            diagrams::graph(question, self.0, so_far.is_solved, |graph, node| {
                NodeMark::Value(graph.value(node))
            })?;
        let refused = so_far.wrong.and_then(Answer::value);
        // A number that a move reaches is refuted by that move alone.
        let reached = refused.filter(|&given| diagrams::move_leaving(question, given).is_some());
        graph.light(asked, |graph, to| reached.is_none_or(|given| graph.value(to) == given));
        if let Some(given) = refused {
            graph.nodes[asked].mark = NodeMark::Refused(given);
        }
        if reached.is_some() {
            graph.play_lit(asked);
        }
        Some(Figure::Graph(graph))
    }

    fn judge(&self, question: &Question, answer: Answer, _: &[Answer]) -> Option<Judgement> {
        let given = answer.value()?;
        Some(match diagrams::move_leaving(question, given).is_some() {
            _ if given == question.value() => Judgement::Right(diagrams::mex_reason(question)),
            true => Judgement::Wrong(message!(graph_reaches, given)),
            false => Judgement::Wrong(message!(value_smaller_is_missing, given)),
        })
    }
}
