//! What Learn shows.

use strum::VariantArray;

use super::{Learn, LearnAction};
use crate::model::{
    activity::{Context, Request},
    question::{QuestionScreen, Run, RunAction},
    settings::{Choice, Lesson},
    text::{Message, Offer, message},
};

#[derive(Clone, Debug, PartialEq)]
pub enum LearnScreen {
    List(Vec<ListedLesson>),
    Step {
        lesson: Lesson,
        question: Box<QuestionScreen>,
        onward: Option<Offer<LearnAction>>,
        offers_restart: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedLesson {
    pub lesson: Lesson,
    pub label: Message,
    /// It is the first that is not finished.
    pub is_next: bool,
}

impl Learn {
    pub fn screen(&self, context: &Context) -> LearnScreen {
        let open = self
            .open
            .as_ref()
            .and_then(|open| step(open.lesson, &self.run.get(open, context), context));
        open.unwrap_or_else(|| list(context))
    }
}

fn list(context: &Context) -> LearnScreen {
    let is_finished = |lesson| context.stored.lasting().has_finished(lesson);
    let next = Lesson::VARIANTS.iter().copied().find(|&lesson| !is_finished(lesson));
    let listed = |&lesson: &Lesson| {
        let (number, title) = (lesson.number(), lesson.label());
        let label = match is_finished(lesson) {
            true => message!(learn_listed_finished, number, title),
            false => message!(learn_listed, number, title),
        };
        ListedLesson { lesson, label, is_next: Some(lesson) == next }
    };
    LearnScreen::List(Lesson::VARIANTS.iter().map(listed).collect())
}

fn step(lesson: Lesson, run: &Run, context: &Context) -> Option<LearnScreen> {
    let progress = message!(
        learn_progress,
        lesson = lesson.number(),
        number = run.number(),
        length = run.length()
    );
    let question =
        run.screen([lesson.label(), progress], context.presentation, context.searched)?;
    let next_lesson = Lesson::VARIANTS.get(lesson.number()).copied();
    let open_next = LearnAction::Ask(Request::set(next_lesson));
    let onward = run.can_go_on().then(|| match next_lesson {
        _ if !run.is_on_last() => {
            Offer::new(message!(question_next), LearnAction::Run(RunAction::Next))
        }
        Some(next) => Offer::new(message!(learn_next_lesson, title = next.label()), open_next),
        None => Offer::new(message!(learn_all_lessons), open_next),
    });
    Some(LearnScreen::Step {
        lesson,
        question: Box::new(question),
        onward,
        offers_restart: run.number() > 1,
    })
}
