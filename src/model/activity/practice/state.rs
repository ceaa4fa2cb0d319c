use std::borrow::Cow;

use super::Set;
use crate::{
    engine::{Budget, Pending},
    model::{
        activity::{Activity, Context, Event, Outbox, Request},
        game::Ticket,
        question::{Input, Pacing, Report, Run, RunAction},
        settings::{
            Changes, Choice, Difficulty, Origin, PracticeSeed, Query, Seed, SetKind, SetNumber,
            Setting,
        },
    },
};

#[derive(Clone, Debug, Default)]
pub struct Practice {
    /// The seed that Play had when the settings gave one. New game in Play leaves it alone.
    seed: Seed,
    level: Difficulty,
    kind: SetKind,
    number: SetNumber,
    /// The set that was last worked on. It counts only while it is the one that is asked for.
    latest: Option<(Set, Run)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeAction {
    Run(RunAction),
    NextSet,
    Ask(Request),
}

impl From<Request> for PracticeAction {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

impl Practice {
    pub fn set(&self, context: &Context) -> Set {
        let Self { level, kind, number, .. } = *self;
        Set { seed: self.seed.clone(), rules: context.rules, level, kind, number }
    }

    pub fn update(&mut self, action: PracticeAction, context: &Context, outbox: &mut Outbox) {
        match action {
            PracticeAction::Run(action) => self.answer(action, context, outbox),
            PracticeAction::NextSet => self.number = self.number.next(),
            PracticeAction::Ask(request) => outbox.requests.push(request),
        }
    }

    pub(super) fn run(&self, context: &Context) -> Cow<'_, Run> {
        let set = self.set(context);
        match &self.latest {
            Some((latest, run)) if *latest == set => Cow::Borrowed(run),
            _ => Cow::Owned(start(&set)),
        }
    }

    fn run_mut(&mut self, context: &Context) -> &mut Run {
        let set = self.set(context);
        self.latest.take_if(|(latest, _)| *latest != set);
        &mut self.latest.get_or_insert_with(|| (set.clone(), start(&set))).1
    }

    fn answer(&mut self, action: RunAction, context: &Context, outbox: &mut Outbox) {
        let (set, run) = (self.set(context), self.run_mut(context));
        let was_over = run.attempt().is_none();
        outbox.announce(run.update(action, context.presentation));
        if !was_over && run.attempt().is_none() {
            outbox.events.push(Event::Scored {
                score: run.score(),
                out_of: run.length(),
                level: set.level.number(),
                kind: set.kind.name(),
                set: set.number.0,
                seed: set.seed.0,
            });
        }
    }
}

fn start(set: &Set) -> Run {
    Run::new(set.steps(), &set.seed.0, Pacing::TellsAnswer)
}

impl Activity for Practice {
    fn configure(&mut self, changes: &Changes, context: &Context, outbox: &mut Outbox) {
        let problems = &mut outbox.problems;
        if changes.touches(&[Setting::Seed, Setting::PracticeSeed]) {
            let own: Option<PracticeSeed> = changes.read(problems).flatten();
            self.seed = own.map_or_else(|| context.seed.clone(), |PracticeSeed(seed)| seed);
        }
        let before = (self.level, self.kind);
        changes.update(&mut self.level, problems);
        changes.update(&mut self.kind, problems);
        changes.update(&mut self.number, problems);
        if changes.origin == Origin::Screen && before != (self.level, self.kind) {
            self.number = SetNumber::default();
        }
    }

    fn link(&self, context: &Context) -> Query {
        let own_seed = (self.seed != context.seed).then(|| PracticeSeed(self.seed.clone()));
        Query::default().with(&own_seed).with(&self.level).with(&self.kind).with(&self.number)
    }

    fn think(&mut self, context: &Context, budget: &mut Budget) -> Result<(), Pending> {
        self.run_mut(context).think(budget)
    }

    fn reply_due(&self, context: &Context) -> Option<Ticket> {
        self.run(context).reply_due()
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        self.answer(RunAction::Input(Input::Reply(ticket)), context, outbox);
    }

    fn question(&self, context: &Context) -> Option<Report> {
        self.run(context).report()
    }
}
