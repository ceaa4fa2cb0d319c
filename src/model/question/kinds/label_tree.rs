//! Label every board of a small game tree P or N, from its leaves up.

use crate::{
    engine::{Board, Outcome, Rules, judge},
    model::{
        board::Shape,
        question::{Answer, Branch, Kind, Label, Question, Ruling, explain::distinct_moves},
        text::{Message, message},
    },
};

#[derive(Debug)]
pub struct LabelTree;

impl Kind for LabelTree {
    fn name(&self) -> &'static str {
        "tree"
    }

    fn prompt(&self) -> Message {
        message!(tree_prompt)
    }

    fn tree(&self, question: &Question, accepted: &[Answer]) -> Option<Branch> {
        Some(grow(question.board, question.rules, accepted, &mut 0))
    }

    fn judge(&self, question: &Question, answer: Answer, accepted: &[Answer]) -> Option<Ruling> {
        let Answer::Label(index, given) = answer else { return None };
        let root = self.tree(question, accepted)?;
        let branch = root.find(index).filter(|branch| matches!(branch.label, Label::Ready(_)))?;
        let Shape { form, lengths } = Shape::of(&branch.board, question.rules.game);
        let outcome = judge(&branch.board, question.rules).outcome;
        let reason = match outcome {
            Outcome::P => message!(tree_why_p, form, lengths),
            Outcome::N => message!(tree_why_n, form, lengths),
        };
        Some(match given == outcome {
            true if index != root.index => Ruling::PartlyRight(reason),
            is_right => Ruling::of(is_right, reason),
        })
    }

    fn key(&self, question: &Question) -> Message {
        question.why_its_outcome()
    }
}

fn grow(board: Board, rules: Rules, accepted: &[Answer], count: &mut usize) -> Branch {
    let index = std::mem::replace(count, *count + 1);
    let moves = distinct_moves(&board, rules).into_iter();
    let below: Vec<_> = moves.map(|mv| grow(board.without(mv), rules, accepted, count)).collect();
    let Shape { form, lengths } = Shape::of(&board, rules.game);
    let outcomes = [Outcome::P, Outcome::N];
    let choice = |outcome: Outcome| {
        (outcome, message!(tree_choice, form, lengths = lengths.clone(), outcome))
    };
    let label =
        match outcomes.into_iter().find(|&one| accepted.contains(&Answer::Label(index, one))) {
            Some(given) => Label::Given(given),
            None if below.iter().all(|branch| matches!(branch.label, Label::Given(_))) => {
                Label::Ready(outcomes.map(choice))
            }
            None => Label::Waiting,
        };
    let name = message!(tree_board, form, lengths = lengths.clone());
    Branch { index, board, lengths, name, label, below }
}
