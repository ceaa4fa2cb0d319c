//! What Practice shows.

use super::{Practice, PracticeAction, Set};
use crate::model::{
    activity::Context,
    question::{QuestionScreen, RunAction},
    settings::{Feature, Menu},
    text::{Message, Offer, message},
};

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeScreen {
    Asking {
        question: Box<QuestionScreen>,
        onward: Option<Offer<PracticeAction>>,
        choices: SetChoices,
    },
    Finished(Score, SetChoices),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub heading: Message,
    /// For each question, whether it was right at the first try.
    pub marks: Vec<bool>,
    pub attempt: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetChoices {
    pub menus: Vec<Menu>,
    pub offers_restart: bool,
    pub offers_worksheet: bool,
}

impl Set {
    pub(super) fn menus(&self) -> [Menu; 2] {
        [Menu::of(self.level), Menu::of(self.kind)]
    }
}

impl Practice {
    pub fn screen(&self, context: &Context) -> PracticeScreen {
        let (set, run) = (self.set(context), self.run(context));
        let (score, length) = (run.score(), run.length());
        // A locked set is the teacher's choice.
        let may_choose = context.allows(Feature::ChoosingSet);
        let choices = SetChoices {
            menus: if may_choose { set.menus().into() } else { Vec::new() },
            offers_restart: run.number() > 1,
            offers_worksheet: may_choose && context.allows(Feature::Tools),
        };
        let titles = [
            message!(practice_title, number = run.number(), length),
            message!(practice_so_far, score),
        ];
        let Some(question) = run.screen(titles, context.presentation, context.searched) else {
            let attempt = message!(practice_attempt, number = run.progress().sitting);
            let heading = message!(practice_score, score, length);
            return PracticeScreen::Finished(
                Score { heading, marks: run.marks().into(), attempt },
                choices,
            );
        };
        let label =
            if run.is_on_last() { message!(practice_see_score) } else { message!(question_next) };
        let onward =
            run.can_go_on().then(|| Offer::new(label, PracticeAction::Run(RunAction::Next)));
        PracticeScreen::Asking { question: Box::new(question), onward, choices }
    }
}
