//! What Practice shows.

use super::{
    Practice, PracticeAction, Restart, assigned_work::AssignedWork, given_task::GivenTask,
};
use crate::model::{
    activity::{Activity, ActivityScreen, Context, HandInScreen},
    game::reminder,
    homework::{Assignment, Envelope, Worksheet},
    question::{Picture, QuestionScreen, Run, RunAction},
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
    /// Why there is nothing to answer.
    Empty(Message, SetChoices),
    Worksheet(Worksheet),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub heading: Message,
    /// For each question, whether it was right at the first try.
    pub marks: Vec<bool>,
    pub attempt: Message,
    /// There is none where a course system has the score.
    pub hand_in: Option<HandInScreen>,
    pub offers_more: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetChoices {
    pub menus: Vec<Menu>,
    pub restarts: Vec<Offer<Restart>>,
    /// The one that the pupil is being asked to confirm.
    pub asked: Option<Restart>,
    pub offers_worksheet: bool,
}

impl ActivityScreen for PracticeScreen {
    type Of = Practice;

    fn new(practice: &Practice, context: &Context) -> Self {
        if practice.sub_page().is_some() {
            return Self::Worksheet(Worksheet::of_set(
                &practice.set,
                practice.sheet_length,
                context.presentation,
                context.searches,
            ));
        }
        let Some(work) = practice.assigned_work(context) else {
            return Self::Empty(
                match practice.task {
                    Some(GivenTask { checked: None, .. }) => message!(search_working),
                    _ => message!(task_empty),
                },
                SetChoices::default(),
            );
        };
        let run = practice.run.get(&work, context);
        let choices = choices(practice, &work, &run, context);
        if run.length() == 0 {
            return Self::Empty(message!(practice_no_boards), choices);
        }
        let Some(question) = context.question_screen(&run, titles(&work, &run)) else {
            return Self::Finished(score(&work.assignment, &run, context), choices);
        };
        let next = PracticeAction::Run(RunAction::Next);
        let onward = match run.is_on_last() {
            _ if work.is_compact => {
                Offer::new(message!(task_try_again), PracticeAction::StartAgain)
            }
            true => Offer::new(message!(practice_see_score), next),
            false => Offer::new(message!(question_next), next),
        };
        // A pupil may come straight from a link. An article has given the rules itself.
        let needs_rules = question.feedback.is_none() && !work.is_compact;
        let note = question.note.or(needs_rules.then(|| reminder(work.assignment.rules())));
        let question = Box::new(QuestionScreen { is_compact: work.is_compact, note, ..question });
        Self::Asking { question, onward: run.can_go_on().then_some(onward), choices }
    }

    fn into_picture(self) -> Option<Picture> {
        if let Self::Asking { question, .. } = self { question.picture.stilled() } else { None }
    }
}

fn choices(practice: &Practice, work: &AssignedWork, run: &Run, context: &Context) -> SetChoices {
    // A locked set is the teacher's choice.
    let may_choose = context.allows(Feature::ChoosingSet);
    let may_give_up = !work.is_compact && context.allows(Feature::MovingOn);
    let (menus, restart) = match &work.assignment {
        Assignment::Set(set) if may_choose => (set.menus(), message!(practice_again)),
        Assignment::Set(_) => (Vec::new(), message!(practice_again)),
        Assignment::Task(_) => (Vec::new(), message!(task_again)),
    };

    let is_used = run.progress().has_begun() || run.progress().attempt_number > 1;
    let restarts = [
        (run.number() > 1).then(|| Offer::new(restart, Restart::NextAttempt)),
        is_used.then(|| Offer::new(message!(hand_in_next_pupil), Restart::NextPupil)),
    ];
    SetChoices {
        menus,
        restarts: restarts.into_iter().flatten().filter(|_| may_give_up).collect(),
        asked: practice.asked,
        offers_worksheet: may_choose && run.length() > 0 && context.allows(Feature::Tools),
    }
}

fn titles(AssignedWork { assignment, is_compact, .. }: &AssignedWork, run: &Run) -> [Message; 2] {
    let (number, length, score) = (run.number(), run.length(), run.score());
    match assignment {
        Assignment::Task(task) if task.has_name() && *is_compact => {
            [task.heading(), Message::default()]
        }
        _ if *is_compact => Default::default(),
        Assignment::Task(task) if task.has_name() => {
            [task.heading(), message!(practice_title, number, length)]
        }
        _ => [message!(practice_title, number, length), message!(practice_so_far, score)],
    }
}

fn score(assignment: &Assignment, run: &Run, context: &Context) -> Score {
    let envelope = match assignment {
        Assignment::Task(task) => Envelope::of_task(task),
        Assignment::Set(_) => Envelope::of_class(&context.presentation.class),
    };
    Score {
        heading: message!(practice_score, score = run.score(), length = run.length()),
        marks: run.marks().into(),
        attempt: match context.is_graded {
            true => context.receipt.message(),
            false => message!(practice_attempt, number = run.progress().attempt_number),
        },
        hand_in: (!context.is_graded)
            .then(|| HandInScreen::new(assignment.work(), envelope, run.progress(), context)),
        offers_more: matches!(assignment, Assignment::Set(_)) && context.allows(Feature::MovingOn),
    }
}
