//! Find a winning move.

use crate::{
    engine::Move,
    model::{
        board::{Light, stars_legend},
        question::{Answer, AnswersSoFar, BoardUse, Judgement, Kind, Question, explain},
        text::{Message, message},
    },
};

#[derive(Debug)]
pub struct WinningMove;

impl Kind for WinningMove {
    fn name(&self) -> &'static str {
        "move"
    }

    fn prompt(&self) -> Message {
        message!(move_prompt)
    }

    fn board_use(&self) -> BoardUse {
        BoardUse::OneMove
    }

    fn lights(&self, question: &Question, so_far: &AnswersSoFar) -> Vec<(Light, Move)> {
        so_far
            .wrong
            .and_then(Answer::mv)
            .map(|mv| explain::lights_of(question, mv))
            .unwrap_or_default()
    }

    fn judge(&self, question: &Question, answer: Answer, _: &[Answer]) -> Option<Judgement> {
        let Answer::Move(mv) = answer else { return None };
        Some(Judgement::of(
            question.analysis().winning_moves.contains(&mv),
            explain::what_follows(question, mv),
        ))
    }

    fn solution(&self, question: &Question) -> Option<Message> {
        Some(stars_legend(&question.board, question.rules, &question.analysis().winning_moves))
    }

    fn on_paper(&self) -> Message {
        message!(move_on_paper)
    }

    fn key(&self, question: &Question) -> Message {
        let moves: Vec<_> = question.analysis().winning_moves.iter().map(Move::to_string).collect();
        message!(move_key, count = moves.len(), moves)
            .then(explain::the_plainest_winning_move(question))
    }

    fn short_answer(&self, question: &Question) -> Result<Message, Message> {
        let (winning, moves) =
            (question.analysis().winning_moves, question.board.moves(question.rules).len());
        match winning.first() {
            Some(mv) => {
                Ok(message!(solution_moves, count = winning.len(), moves, example = mv.to_string()))
            }
            None if moves == 0 => Err(message!(no_answer_no_move)),
            None => Err(message!(no_answer_lost)),
        }
    }
}
