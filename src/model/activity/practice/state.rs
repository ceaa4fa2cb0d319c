use super::{chosen_set::ChosenSet, given_task::GivenTask, sitting::Sitting};
use crate::{
    engine::{Budget, Pending, Rules},
    model::{
        activity::{Activity, Context, Event, KeptRun, Outbox, Request, Seeds, Standing},
        game::Ticket,
        homework::{Assignment, Solutions, Worksheet, WrittenTask},
        question::{Input, Report, Run, RunAction},
        settings::{Changes, Choice, Feature, Query, Setting},
        text::Message,
    },
};

#[derive(Clone, Debug)]
pub struct Practice {
    chosen: ChosenSet,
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
        let (chosen, task, run, asked) = Default::default();
        Self { chosen, task, run, asked, seeds: Seeds::new(entropy, "practice") }
    }

    pub fn update(&mut self, action: PracticeAction, context: &Context, outbox: &mut Outbox) {
        self.asked = if let PracticeAction::Confirm(asked) = action { asked } else { None };
        match (action, self.sitting(context)) {
            (PracticeAction::Ask(request), _) => outbox.requests.push(request),
            (PracticeAction::NextSet, _) => self.chosen.go_to_next(context),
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
        Assignment::Set(self.chosen.set(context)).worksheet(context.presentation)
    }

    /// `None` while a task is being checked, or if it has no question that can be asked.
    pub(super) fn sitting(&self, context: &Context) -> Option<Sitting> {
        let (assignment, is_compact) = match &self.task {
            None => (Assignment::Set(self.chosen.set(context)), false),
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
                seed: set.map_or(&context.seed, |set| &set.seed).0.clone(),
            });
        }
    }
}

impl Activity for Practice {
    fn configure(&mut self, changes: &Changes, context: &Context, outbox: &mut Outbox) {
        let problems = &mut outbox.problems;
        self.chosen.configure(changes, context, problems);
        if !changes.touches_task() {
            return;
        }
        if !context.presentation.has_task {
            self.task.take().inspect(|_| problems.resolve(Setting::Task));
        } else if self.task.is_none() || changes.touches_questions() {
            let written = WrittenTask::read(changes, context.rules, problems);
            let task = self.task.insert(GivenTask::Checking(written, Solutions::default()));
            task.check(problems, &mut { Budget::GLANCE }).ok();
            self.migrate(context, outbox);
        }
    }

    fn link(&self, context: &Context) -> Query {
        self.task.as_ref().map_or(self.chosen.link(context), |it| it.so_far().beside(context.rules))
    }

    fn shared_link(&self, context: &Context) -> Query {
        self.task.as_ref().map_or(self.chosen.link(context), |it| it.so_far().link())
    }

    fn is_under_way(&self, context: &Context) -> bool {
        self.task.is_some() || self.chosen.is_under_way(context)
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

    fn question(&self, context: &Context) -> Option<Report> {
        self.run.get(&self.sitting(context)?, context).report()
    }
}
