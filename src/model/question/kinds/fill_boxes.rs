//! Try each move in a row, and find the first box that none of them drops into.

use crate::{
    engine::Move,
    model::{
        board::{Light, Shape},
        figure::Figure,
        game::{distinct_moves, first_of_each_kind, working},
        question::{Answer, AnswersSoFar, BoardUse, Judgement, Kind, Question, diagrams},
        text::{Message, message},
    },
};

#[derive(Debug)]
pub struct FillBoxes;

fn tried(accepted: &[Answer]) -> Vec<Move> {
    accepted.iter().filter_map(|answer| answer.mv()).collect()
}

impl Kind for FillBoxes {
    fn name(&self) -> &'static str {
        "boxes"
    }

    fn prompt(&self) -> Message {
        message!(boxes_prompt)
    }

    fn board_use(&self) -> BoardUse {
        BoardUse::OneMove
    }

    fn figure(&self, question: &Question, so_far: &AnswersSoFar) -> Option<Figure> {
        Some(Figure::Boxes(diagrams::boxes(question, &tried(&so_far.accepted), so_far)))
    }

    fn lights(&self, _: &Question, so_far: &AnswersSoFar) -> Vec<(Light, Move)> {
        let latest = tried(&so_far.accepted).pop().filter(|_| !so_far.is_judged());
        latest.map(|mv| (Light::Tapped, mv)).into_iter().collect()
    }

    fn judge(&self, question: &Question, answer: Answer, accepted: &[Answer]) -> Option<Judgement> {
        let (Question { board, rules, .. }, mut moves) = (question, tried(accepted));
        moves.extend(answer.mv());
        let to_find =
            distinct_moves(board, *rules).len() - first_of_each_kind(board, *rules, moves).len();
        if let Some(mv) = answer.mv() {
            let left = board.without(mv);
            let Shape { form, lengths } = Shape::of(&left, rules.game);
            let values: Vec<_> = lengths.iter().map(|&it| rules.game.row_value(it)).collect();
            let leaves = match values.as_slice() {
                [one, other] if one == other => message!(boxes_cancel, lengths, values),
                _ => message!(boxes_leaves, form, lengths, sum = working(&left, rules.game)),
            };
            return Some(Judgement::Noted(leaves.then(message!(boxes_to_find, count = to_find))));
        }
        let given = answer.value()?;
        if to_find > 0 {
            let still = message!(boxes_to_find, count = to_find);
            return Some(Judgement::Noted(still.then(message!(boxes_too_soon))));
        }
        Some(match diagrams::move_leaving(question, given).is_some() {
            _ if given == question.value() => {
                Judgement::Right(message!(boxes_worth, length = board.skittles(), value = given))
            }
            true => Judgement::Wrong(message!(boxes_not_empty, given)),
            false => Judgement::Wrong(message!(boxes_not_first, given)),
        })
    }
}
