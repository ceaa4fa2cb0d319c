use super::lessons::{rules, steps};
use crate::{
    engine::{Budget, MayWait, Rules, Searches},
    model::{
        activity::{
            Activity, Context, Grade, KeptRun, Outbox, Request, RunPlan, Seeds, Shareable, Subject,
        },
        game::Ticket,
        question::{Input, Progress, Run, RunAction, RunMode, Step},
        settings::{Choice, LearnRoute, Lesson, Query, Route, Seed, Setting, TaskClass, View},
        store::Entry,
        text::{Message, message},
    },
};
use std::borrow::Cow;

#[derive(Clone, Debug)]
pub struct Learn {
    /// With none open, the list is shown.
    pub(super) open: Option<OpenLesson>,
    pub(super) run: KeptRun,
    pub(super) sub_page: Option<LearnPage>,
    /// For a lesson that is chosen on screen.
    seed: Seed,
    seeds: Seeds,
}

/// The sub-pages of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LearnPage {
    HandIn,
    /// The question that comes before the next pupil starts.
    Clearing,
}

#[derive(Clone, Debug)]
pub(super) struct OpenLesson {
    pub lesson: Lesson,
    seed: Seed,
    /// It is a challenge that a teacher gave this seed, and is kept apart from other seeds'.
    is_kept_by_seed: bool,
    /// Each class's work is kept apart too.
    class: Option<TaskClass>,
}

impl OpenLesson {
    /// A challenge that `must_have_seed` deals the same boards to everyone, whatever they began before.
    fn new(lesson: Lesson, seed: &Seed, must_have_seed: bool, context: &Context) -> Self {
        let class = context.presentation.class.clone();
        let usual = Self { lesson, seed: seed.clone(), is_kept_by_seed: false, class };
        let own = Self { is_kept_by_seed: true, ..usual.clone() };
        let begun_with =
            |it: &Self| Some(Seed(Progress::read(context.stored.work().get(&it.key())?).seed));
        let is_new = must_have_seed && begun_with(&usual).as_ref() != Some(seed);
        match lesson == Lesson::Challenge && (is_new || begun_with(&own).is_some()) {
            true => own,
            false => Self { seed: begun_with(&usual).unwrap_or(own.seed), ..usual },
        }
    }
}

impl RunPlan for OpenLesson {
    fn mode(&self) -> RunMode {
        RunMode::UntilRight
    }

    fn key(&self) -> String {
        let key = format!("lesson:{}", self.lesson.name());
        let seed = self.is_kept_by_seed.then(|| self.seed.clone());
        let apart =
            Query::default().with(Setting::Seed, &seed).with(Setting::TaskClass, &self.class);
        if apart.is_empty() { key } else { apart.key(&key) }
    }

    fn seed(&self) -> &str {
        &self.seed.0
    }

    fn steps(&self, progress: &Progress, searches: &Searches) -> Vec<Step> {
        steps(self.lesson, &format!("{} {}", progress.seed, progress.attempt_number), searches)
            .unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LearnAction {
    Run(RunAction),
    StartAgain,
    Show(LearnPage),
    Sign(String),
    ClearForNextPupil,
    Ask(Request),
}

impl Learn {
    pub fn new(entropy: &str) -> Self {
        let mut seeds = Seeds::new(entropy, "learn");
        Self {
            open: None,
            run: KeptRun::default(),
            sub_page: None,
            seed: Seed(seeds.draw()),
            seeds,
        }
    }

    pub fn update(&mut self, action: LearnAction, context: &Context, outbox: &mut Outbox) {
        match (action, &self.open) {
            (LearnAction::Ask(request), _) => outbox.ask(request),
            (_, None) => {}
            (LearnAction::Show(page), _) => self.sub_page = Some(page),
            (LearnAction::ClearForNextPupil, Some(open)) => {
                self.run.start_clean(open, outbox);
                self.sub_page = None;
            }
            (LearnAction::StartAgain, Some(open)) => {
                self.run.start_again(open, context, outbox);
            }
            (LearnAction::Sign(name), Some(open)) => {
                self.run.sign(name, open, &mut self.seeds, context, outbox)
            }
            // A lesson stays on its last step, which leads on to the next lesson.
            (LearnAction::Run(RunAction::Next), Some(open))
                if self.run.get(open, context).is_over() => {}
            (LearnAction::Run(action), Some(open)) => {
                let (judged, run) = self.run.update(action, open, context, outbox);
                if judged.is_some() && run.is_over() {
                    outbox.remember(Entry::Finished(open.lesson));
                }
                outbox.emit_verdict(judged);
            }
        }
    }

    fn lesson(&self) -> Option<Lesson> {
        self.open.as_ref().map(|open| open.lesson)
    }

    pub fn open(&mut self, route: &LearnRoute, context: &Context, outbox: &mut Outbox) {
        self.seed = route.seed.clone().unwrap_or(self.seed.clone());
        self.go_to(route, context, outbox);
    }

    fn go_to(&mut self, route: &LearnRoute, context: &Context, outbox: &mut Outbox) {
        let opened =
            route.lesson.map(|it| OpenLesson::new(it, &self.seed, route.seed.is_some(), context));
        let before = std::mem::replace(&mut self.open, opened);
        self.sub_page = self.sub_page.filter(|_| self.open.is_some());
        let Some(open) =
            self.open.as_ref().filter(|it| before.is_none_or(|old| old.key() != it.key()))
        else {
            return;
        };
        if open.lesson == Lesson::Challenge {
            self.run.reserve(open, context, outbox);
        }
        // Its code may be wanted again, or this may be the next pupil.
        let is_due = open.class.is_some() && self.run.get(open, context).is_over();
        self.sub_page = is_due.then_some(LearnPage::HandIn);
    }
}

impl Activity for Learn {
    fn choose(&mut self, _: Setting, route: Route, context: &Context, outbox: &mut Outbox) {
        let before = self.lesson();
        self.go_to(&LearnRoute { seed: None, ..route.learn }, context, outbox);
        // Whoever chooses a lesson that they have finished wants to do it again.
        if let Some(open) = self.open.as_ref().filter(|it| Some(it.lesson) != before)
            && open.class.is_none()
            && self.run.get(open, context).is_over()
        {
            self.run.start_again(open, context, outbox);
        }
    }

    fn write_route(&self, route: &mut Route) {
        let challenge = self.open.as_ref().filter(|open| open.lesson == Lesson::Challenge);
        route.learn =
            LearnRoute { lesson: self.lesson(), seed: challenge.map(|it| it.seed.clone()) };
    }

    fn shareable(&self, context: &Context) -> Option<Shareable> {
        let mut route = Route::of(View::Learn, Rules::default());
        self.write_route(&mut route);
        route.play.seed = route.learn.seed.clone();
        route.task.class = context.presentation.class.clone();
        let subject = if self.open.is_some() { Subject::Work } else { Subject::Page };
        Some(Shareable { route, subject: subject(message!(share_lesson)) })
    }

    fn sub_page(&self) -> Option<&'static str> {
        self.sub_page.map(Into::into)
    }

    fn show_sub_page(&mut self, name: Option<&str>) {
        self.sub_page = name.and_then(|name| name.parse().ok());
    }

    fn history_settings(&self) -> &'static [Setting] {
        LearnRoute::SETTINGS
    }

    fn title(&self) -> Option<Message> {
        self.lesson().map(Lesson::label)
    }

    /// Lessons keep to their own rules, whichever game is chosen.
    fn rules(&self, _: &Context) -> Rules {
        self.lesson().map(rules).unwrap_or_default()
    }

    fn think(&mut self, context: &Context, _: &mut Outbox, budget: &mut Budget) -> MayWait {
        self.open
            .as_ref()
            .map_or(Ok(()), |open| self.run.hold(open, context).think(context.searches, budget))
    }

    fn run(&self, context: &Context) -> Option<Cow<'_, Run>> {
        Some(self.run.get(self.open.as_ref()?, context))
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        self.update(LearnAction::Run(RunAction::Input(Input::Reply(ticket))), context, outbox);
    }

    fn grade(&self, context: &Context) -> Option<Grade> {
        Some(self.run.grade(self.open.as_ref()?, context))
    }
}
