//! Can the player to move win?

use crate::{
    engine::Outcome,
    model::{
        question::{Answer, Kind, Question, Ruling, Voice},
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

    fn choices(&self, question: &Question) -> Vec<Offer<Answer>> {
        let label = |outcome: Outcome| match question.voice {
            Voice::Plain => message!(outcome_plain_choice, outcome),
            _ => message!(outcome_choice, outcome),
        };
        [Outcome::P, Outcome::N]
            .map(|given| Offer::new(label(given), Answer::Outcome(given)))
            .into()
    }

    fn judge(&self, question: &Question, answer: Answer, _: &[Answer]) -> Option<Ruling> {
        let Answer::Outcome(given) = answer else { return None };
        Some(Ruling::of(given == question.analysis().outcome, question.why_its_outcome()))
    }

    fn on_paper(&self) -> Message {
        message!(outcome_on_paper)
    }

    fn key(&self, question: &Question) -> Message {
        message!(key_answer, answer = question.analysis().outcome).then(question.why_its_outcome())
    }
}
