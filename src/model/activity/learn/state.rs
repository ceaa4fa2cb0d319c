use super::lessons::{rules, steps};
use crate::{
    engine::{Budget, Pending, Rules},
    model::{
        activity::{Activity, Context, Dialog, KeptRun, Outbox, Request, RunPlan, Seeds, Standing},
        game::Ticket,
        question::{Input, Pacing, Progress, Report, RunAction, Step},
        settings::{Changes, Choice, Lesson, Origin, Problem, Query, Seed, Setting, TaskClass},
        store::Entry,
        text::Message,
    },
};

#[derive(Clone, Debug)]
pub struct Learn {
    /// With none open, the list is shown.
    pub(super) open: Option<OpenLesson>,
    pub(super) run: KeptRun,
    pub(super) asks_to_clear: bool,
    seeds: Seeds,
}

#[derive(Clone, Debug)]
pub(super) struct OpenLesson {
    pub lesson: Lesson,
    seed: String,
    /// It is a challenge that a teacher gave this seed, and is kept apart from other seeds'.
    is_kept_by_seed: bool,
    /// Each class's work is kept apart too.
    class: Option<TaskClass>,
}

impl RunPlan for OpenLesson {
    fn pacing(&self) -> Pacing {
        Pacing::UntilRight
    }

    fn key(&self) -> String {
        let key = format!("lesson:{}", self.lesson.name());
        let seed = self.is_kept_by_seed.then(|| Seed(self.seed.clone()));
        let apart = Query::default().with(&seed).with(&self.class);
        if apart.is_empty() { key } else { apart.key(&key) }
    }

    fn seed(&self) -> &str {
        &self.seed
    }

    /// A lesson whose steps cannot be made is refused before it opens.
    fn steps(&self, progress: &Progress) -> Vec<Step> {
        steps(self.lesson, &format!("{} {}", progress.seed, progress.sitting)).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LearnAction {
    Run(RunAction),
    StartAgain,
    Sign(String),
    /// Shows or hides the question that comes before the next pupil starts.
    AskToClear(bool),
    ClearForNextPupil,
    Ask(Request),
}

impl From<Request> for LearnAction {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

impl Learn {
    pub fn new(entropy: &str) -> Self {
        Self {
            open: None,
            run: KeptRun::default(),
            asks_to_clear: false,
            seeds: Seeds::new(entropy, "learn"),
        }
    }

    pub fn update(&mut self, action: LearnAction, context: &Context, outbox: &mut Outbox) {
        self.asks_to_clear = action == LearnAction::AskToClear(true);
        match (action, &self.open) {
            (LearnAction::Ask(request), _) => outbox.requests.push(request),
            (LearnAction::AskToClear(_), _) | (_, None) => {}
            (LearnAction::ClearForNextPupil, Some(open)) => {
                self.run.start_clean(open, outbox);
                outbox.requests.push(Request::CloseDialog);
            }
            (LearnAction::StartAgain, Some(open)) => {
                self.run.start_again(open, context, outbox);
            }
            (LearnAction::Sign(name), Some(open)) => {
                self.run.sign(name, open, &mut self.seeds, context, outbox)
            }
            // A lesson stays on its last step, which leads on to the next lesson.
            (LearnAction::Run(RunAction::Next), Some(open))
                if self.run.get(open, context).is_complete() => {}
            (LearnAction::Run(action), Some(open)) => {
                let (judged, run) = self.run.update(action, open, context, outbox);
                if judged.is_some() && run.is_complete() {
                    outbox.requests.push(Request::Remember(Entry::Finished(open.lesson)));
                }
                outbox.announce(judged);
            }
        }
    }

    fn lesson(&self) -> Option<Lesson> {
        self.open.as_ref().map(|open| open.lesson)
    }

    fn opened(
        lesson: Lesson,
        has_own_seed: bool,
        context: &Context,
        outbox: &mut Outbox,
    ) -> Option<OpenLesson> {
        let Seed(seed) = context.seed.clone();
        if let Err(cause) = steps(lesson, &seed) {
            outbox.problems.report(Problem::naming(Setting::Lesson, cause.into()));
            return None;
        }
        let class = context.presentation.class.clone();
        let usual = OpenLesson { lesson, seed, is_kept_by_seed: false, class };
        let own = OpenLesson { is_kept_by_seed: true, ..usual.clone() };
        let stored = |open: &OpenLesson| context.stored.work().get(&open.key()).map(Progress::read);
        let is_new = has_own_seed && stored(&usual).is_none_or(|it| it.seed != usual.seed);
        let is_own = lesson == Lesson::Challenge && (is_new || stored(&own).is_some());
        Some(if is_own { own } else { usual })
    }
}

impl Activity for Learn {
    fn configure(&mut self, changes: &Changes, context: &Context, outbox: &mut Outbox) {
        let wanted: Option<Option<Lesson>> = changes.take(&mut outbox.problems);
        if let Some(open) = &mut self.open {
            open.class.clone_from(&context.presentation.class);
        }
        let Some(wanted) = wanted.filter(|&wanted| wanted != self.lesson()) else { return };

        // A teacher's link deals the same boards to everyone, whatever they began before.
        let has_own_seed = changes.origin == Origin::Link
            && changes.gives(Setting::Seed)
            && !changes.is_as_the_page_writes();
        self.open = wanted.and_then(|lesson| Self::opened(lesson, has_own_seed, context, outbox));
        if let Some(open) = self.open.as_ref().filter(|open| open.is_kept_by_seed) {
            self.run.reserve(open, context, outbox);
        }
        let is_finished = |open: &&OpenLesson| self.run.get(*open, context).is_complete();
        let Some(finished) = self.open.as_ref().filter(is_finished) else { return };
        if finished.class.is_some() {
            // Its code may be wanted again, or this may be the next pupil.
            outbox.requests.push(Request::Open(Dialog::HandIn));
        } else if changes.origin == Origin::Screen {
            // Whoever chooses it wants to do it again. A reload leaves it as it was.
            self.run.start_again(finished, context, outbox);
        }
    }

    fn link(&self, _: &Context) -> Query {
        Query::default().with(&self.lesson())
    }

    fn location(&self) -> Query {
        Query::default().pinning(&self.lesson())
    }

    fn title(&self) -> Option<Message> {
        self.lesson().map(Lesson::label)
    }

    /// Lessons keep to their own rules, whichever game is chosen.
    fn rules(&self, _: &Context) -> Rules {
        self.lesson().map(rules).unwrap_or_default()
    }

    fn think(
        &mut self,
        context: &Context,
        _: &mut Outbox,
        budget: &mut Budget,
    ) -> Result<(), Pending> {
        self.open.as_ref().map_or(Ok(()), |open| self.run.hold(open, context).think(budget))
    }

    fn reply_due(&self, context: &Context) -> Option<Ticket> {
        self.run.get(self.open.as_ref()?, context).reply_due()
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        self.update(LearnAction::Run(RunAction::Input(Input::Reply(ticket))), context, outbox);
    }

    fn standing(&self, context: &Context) -> Option<Standing> {
        Some(self.run.standing(self.open.as_ref()?, context))
    }

    fn question(&self, context: &Context) -> Option<Report> {
        self.run.get(self.open.as_ref()?, context).report()
    }
}
