//! Go first or second, and then win.

use crate::{
    engine::{Move, Outcome},
    model::{
        board::Light,
        figure::Figure,
        question::{Answer, AnswersSoFar, Judgement, Kind, Question, diagrams, explain},
        settings::First,
        text::{Message, Offer, message},
    },
};

#[derive(Debug)]
pub struct ChooseSide;

fn right_answer(question: &Question) -> Answer {
    Answer::Side(match question.analysis().outcome {
        Outcome::N => First::You,
        Outcome::P => First::Computer,
    })
}

impl Kind for ChooseSide {
    fn name(&self) -> &'static str {
        "side"
    }

    fn prompt(&self) -> Message {
        message!(side_prompt)
    }

    fn choices(&self, _: &Question, _: &[Answer]) -> Vec<Offer<Answer>> {
        let offer = |side: Answer| Offer::new(message!(side_choice, side = side.name()), side);
        [First::You, First::Computer].map(Answer::Side).map(offer).into()
    }

    fn figure(&self, question: &Question, so_far: &AnswersSoFar) -> Option<Figure> {
        diagrams::outcome_figure(question, so_far)
    }

    fn lights(&self, question: &Question, so_far: &AnswersSoFar) -> Vec<(Light, Move)> {
        diagrams::outcome_lights(question, so_far)
    }

    fn judge(&self, question: &Question, answer: Answer, _: &[Answer]) -> Option<Judgement> {
        let (Answer::Side(first), right) = (answer, right_answer(question)) else { return None };
        Some(if answer == right {
            Judgement::ToBeProved(first)
        } else {
            Judgement::Wrong(
                diagrams::outcome_reason(question).then(message!(side_go, side = right.name())),
            )
        })
    }

    fn hint(&self, question: &Question) -> Option<Message> {
        Some(message!(side_go, side = right_answer(question).name()))
    }

    fn for_a_class(&self) -> Message {
        message!(side_for_a_class)
    }

    fn on_paper(&self) -> Message {
        message!(side_on_paper)
    }

    fn key(&self, question: &Question) -> Message {
        message!(side_key, side = right_answer(question).name())
            .then(explain::why_its_outcome(question))
    }

    fn short_answer(&self, question: &Question) -> Result<Message, Message> {
        match question.board.has_move(question.rules) {
            true => Ok(message!(solution_side, outcome = question.analysis().outcome)),
            false => Err(message!(no_answer_no_move)),
        }
    }
}
