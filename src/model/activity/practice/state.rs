use super::{
    chosen_set::{choose_set, is_begun},
    given_task::GivenTask,
    sitting::Sitting,
};
use crate::{
    engine::{Budget, Pending, Rules},
    model::{
        activity::{Activity, Context, Event, KeptRun, Outbox, Request, Seeds, Standing},
        game::Ticket,
        homework::{Assignment, Set, Solutions, Worksheet, WrittenTask},
        question::{Input, Report, Run, RunAction},
        settings::{Choice, Feature, Repeats, Route, Seed, SetRoute, Setting, View},
        text::Message,
    },
};

#[derive(Clone, Debug)]
pub struct Practice {
    /// It is asked unless there is a task.
    set: Set,
    pub(super) task: Option<GivenTask>,
    pub(super) run: KeptRun,
    /// What the pupil is being asked to confirm.
    pub(super) asked: Option<Restart>,
    seeds: Seeds,
}

/// A way to give up the answers so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Restart {
    NextAttempt,
    NextPupil,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeAction {
    Run(RunAction),
    StartAgain,
    NextSet,
    Sign(String),
    /// Shows or hides the question that comes before answers are given up.
    Confirm(Option<Restart>),
    ClearForNextPupil,
    Ask(Request),
}

impl From<Request> for PracticeAction {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

impl Practice {
    pub fn new(entropy: &str) -> Self {
        let set = Set::new(&SetRoute::default(), Seed::default(), Rules::default());
        let (task, run, asked) = Default::default();
        Self { set, task, run, asked, seeds: Seeds::new(entropy, "practice") }
    }

    pub fn open_set(&mut self, route: &SetRoute, context: &Context) {
        self.set = choose_set(route, context.rules, &mut self.seeds, context);
    }

    pub fn open_task(&mut self, task: Option<WrittenTask>, context: &Context, outbox: &mut Outbox) {
        self.task = task.map(|written| GivenTask::Checking(written, Solutions::default()));
        if let Some(task) = &mut self.task {
            task.check(&mut outbox.problems, &mut { Budget::GLANCE }).ok();
        }
        self.migrate(context, outbox);
    }

    fn set(&self, context: &Context) -> Set {
        Set { rules: context.rules, ..self.set.clone() }
    }

    pub fn update(&mut self, action: PracticeAction, context: &Context, outbox: &mut Outbox) {
        self.asked = if let PracticeAction::Confirm(asked) = action { asked } else { None };
        match (action, self.sitting(context)) {
            (PracticeAction::Ask(request), _) => outbox.requests.push(request),
            (PracticeAction::NextSet, _) => {
                let number = Some(self.set.number.next());
                self.open_set(&SetRoute { number, repeats: None, ..self.set.route() }, context);
            }
            (PracticeAction::Confirm(_), _) | (_, None) => {}
            (PracticeAction::Run(action), Some(it)) => self.answer(action, &it, context, outbox),
            (PracticeAction::StartAgain, Some(it)) => self.run.start_again(&it, context, outbox),
            (PracticeAction::Sign(name), Some(it)) => {
                self.run.sign(name, &it, &mut self.seeds, context, outbox)
            }
            (PracticeAction::ClearForNextPupil, Some(it)) => self.run.start_clean(&it, outbox),
        }
    }

    /// Always of the set, since a task's has the answers.
    pub fn worksheet(&self, context: &Context) -> Worksheet {
        Assignment::Set(self.set(context)).worksheet(context.presentation)
    }

    /// `None` while a task is being checked, or if it has no question that can be asked.
    pub(super) fn sitting(&self, context: &Context) -> Option<Sitting> {
        let (assignment, is_compact) = match &self.task {
            None => (Assignment::Set(self.set(context)), false),
            Some(GivenTask::Checked(task)) if !task.questions.is_empty() => {
                let is_bare = !context.allows(Feature::Tools) && context.allows(Feature::MovingOn);
                (Assignment::Task(task.clone()), is_bare && task.questions.len() == 1)
            }
            Some(_) => return None,
        };
        Some(Sitting { assignment, is_compact, class: context.presentation.class.clone() })
    }

    fn migrate(&self, context: &Context, outbox: &mut Outbox) {
        let entries = self.sitting(context).and_then(|it| it.migration(context.stored.work()));
        outbox.requests.extend(entries.into_iter().flatten().map(Request::Remember));
    }

    fn answer(
        &mut self,
        action: RunAction,
        sitting: &Sitting,
        context: &Context,
        outbox: &mut Outbox,
    ) {
        let is_over = |run: &Run| {
            if sitting.is_compact { run.is_complete() } else { run.attempt().is_none() }
        };
        let was_over = is_over(&self.run.get(sitting, context));
        let (judged, run) = self.run.update(action, sitting, context, outbox);
        outbox.announce(judged);
        if !was_over && is_over(run) {
            let set = if let Assignment::Set(set) = &sitting.assignment { Some(set) } else { None };
            outbox.events.push(Event::Scored {
                score: run.score(),
                out_of: run.length(),
                level: set.map(|set| set.level.number()),
                kind: set.map(|set| set.kind.name()),
                set: set.map(|set| set.number.0),
                seed: self.set.seed.0.clone(),
            });
        }
    }
}

impl Activity for Practice {
    /// Another level or kind begins at its first set.
    fn choose(
        &mut self,
        setting: Setting,
        text: &str,
        context: &Context,
        _: &mut Outbox,
    ) -> Result<(), Message> {
        let mut route = SetRoute { number: None, repeats: None, ..self.set.route() };
        route.set(setting, text)?;
        self.open_set(&route, context);
        Ok(())
    }

    fn write_route(&self, route: &mut Route, _: &Context) {
        match &self.task {
            Some(task) => route.task = task.so_far().route().task,
            None => route.set = self.set.route(),
        }
    }

    fn shared_route(&self, context: &Context) -> Route {
        if let Some(task) = &self.task {
            return task.so_far().route();
        }
        let mut route = Route { set: self.set.route(), ..Route::of(View::Practice, context.rules) };
        route.play.seed = route.set.seed.clone();
        route.task.class = context.presentation.class.clone();
        route
    }

    fn is_under_way(&self, context: &Context) -> bool {
        self.task.is_some() || is_begun(&self.set(context), context)
    }

    fn title(&self) -> Option<Message> {
        self.task.as_ref().map(|task| task.so_far().heading())
    }

    fn rules(&self, context: &Context) -> Rules {
        self.task.as_ref().map_or(context.rules, |task| task.so_far().rules)
    }

    fn think(
        &mut self,
        context: &Context,
        outbox: &mut Outbox,
        budget: &mut Budget,
    ) -> Result<(), Pending> {
        self.task.as_mut().map_or(Ok(()), |task| task.check(&mut outbox.problems, budget))?;
        self.migrate(context, outbox);
        self.sitting(context).map_or(Ok(()), |it| self.run.hold(&it, context).think(budget))
    }

    fn reply_due(&self, context: &Context) -> Option<Ticket> {
        self.run.get(&self.sitting(context)?, context).reply_due()
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        self.update(PracticeAction::Run(RunAction::Input(Input::Reply(ticket))), context, outbox);
    }

    fn standing(&self, context: &Context) -> Option<Standing> {
        Some(self.run.standing(&self.sitting(context)?, context))
    }

    /// A set that was begun with repeats goes on with them.
    fn take_up(&mut self, key: &str, context: &Context) -> bool {
        let with_repeats = Set { repeats: Repeats::Allowed, ..self.set(context) };
        let is_meant = self.task.is_none() && with_repeats.key(&context.presentation.class) == key;
        if is_meant {
            self.set = with_repeats;
        }
        is_meant
    }

    fn question(&self, context: &Context) -> Option<Report> {
        self.run.get(&self.sitting(context)?, context).report()
    }
}
