//! Can the player to move win?

use crate::{
    engine::{Move, Outcome},
    model::{
        board::Light,
        figure::Figure,
        question::{Answer, AnswersSoFar, Judgement, Kind, Question, Terms, diagrams, explain},
        text::{Message, Offer, message},
    },
};

#[derive(Debug)]
pub struct WhoWins;

impl Kind for WhoWins {
    fn name(&self) -> &'static str {
        "outcome"
    }

    fn prompt(&self) -> Message {
        message!(outcome_prompt)
    }

    fn prompt_again(&self, terms: Terms) -> Message {
        message!(question_another).then(if terms == Terms::Plain {
            message!(outcome_plain_prompt)
        } else {
            self.prompt()
        })
    }

    fn choices(&self, question: &Question, _: &[Answer]) -> Vec<Offer<Answer>> {
        let label = |outcome: Outcome| match question.terms {
            Terms::Plain => message!(outcome_plain_choice, outcome),
            _ => message!(outcome_choice, outcome),
        };
        [Outcome::P, Outcome::N]
            .map(|given| Offer::new(label(given), Answer::Outcome(given)))
            .into()
    }

    fn figure(&self, question: &Question, so_far: &AnswersSoFar) -> Option<Figure> {
        diagrams::outcome_figure(question, so_far)
    }

    fn lights(&self, question: &Question, so_far: &AnswersSoFar) -> Vec<(Light, Move)> {
        diagrams::outcome_lights(question, so_far)
    }

    fn judge(&self, question: &Question, answer: Answer, _: &[Answer]) -> Option<Judgement> {
        let Answer::Outcome(given) = answer else { return None };
        Some(Judgement::of(
            given == question.analysis().outcome,
            diagrams::outcome_reason(question),
        ))
    }

    fn on_paper(&self) -> Message {
        message!(outcome_on_paper)
    }

    fn key(&self, question: &Question) -> Message {
        message!(outcome_key, outcome = question.analysis().outcome)
            .then(explain::why_its_outcome(question))
    }

    fn short_answer(&self, question: &Question) -> Result<Message, Message> {
        Ok(message!(solution_outcome, outcome = question.analysis().outcome))
    }

    fn terms(&self) -> Terms {
        Terms::Letters
    }
}
