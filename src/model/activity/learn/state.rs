use super::lessons::{rules, steps};
use crate::{
    engine::{Budget, Pending, Rules},
    model::{
        activity::{Activity, Context, Outbox, Request, Seeds},
        game::Ticket,
        question::{Input, Pacing, Report, Run, RunAction},
        settings::{Changes, Choice, Lesson, Problem, Query, Setting},
        store::Entry,
        text::Message,
    },
};

#[derive(Clone, Debug)]
pub struct Learn {
    /// With none open, the list is shown.
    pub(super) open: Option<(Lesson, Run)>,
    seeds: Seeds,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LearnAction {
    Run(RunAction),
    Ask(Request),
}

impl From<Request> for LearnAction {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

impl Learn {
    pub fn new(entropy: &str) -> Self {
        Self { open: None, seeds: Seeds::new(entropy, "learn") }
    }

    pub fn update(&mut self, action: LearnAction, context: &Context, outbox: &mut Outbox) {
        match (action, &mut self.open) {
            (LearnAction::Ask(request), _) => outbox.requests.push(request),
            // A lesson stays on its last step, which leads on to the next lesson.
            (LearnAction::Run(RunAction::Next), Some((_, run))) if run.is_on_last() => {}
            (LearnAction::Run(action), Some((lesson, run))) => {
                let judged = run.update(action, context.presentation);
                if judged.is_some() && run.is_on_last() && run.can_go_on() {
                    outbox.requests.push(Request::Remember(Entry::Finished(*lesson)));
                }
                outbox.announce(judged);
            }
            (LearnAction::Run(_), None) => {}
        }
    }

    fn lesson(&self) -> Option<Lesson> {
        self.open.as_ref().map(|(lesson, _)| *lesson)
    }

    fn run(&self) -> Option<&Run> {
        self.open.as_ref().map(|(_, run)| run)
    }

    fn start(&mut self, lesson: Lesson, outbox: &mut Outbox) -> Option<(Lesson, Run)> {
        let seed = self.seeds.draw();
        let steps = steps(lesson, &seed).map_err(|cause| {
            outbox.problems.report(Problem::naming(Setting::Lesson, cause.into()))
        });
        Some((lesson, Run::new(steps.ok()?, &seed, Pacing::UntilRight)))
    }
}

impl Activity for Learn {
    fn configure(&mut self, changes: &Changes, _: &Context, outbox: &mut Outbox) {
        let wanted: Option<Option<Lesson>> = changes.take(&mut outbox.problems);
        if let Some(wanted) = wanted.filter(|&wanted| wanted != self.lesson()) {
            self.open = wanted.and_then(|lesson| self.start(lesson, outbox));
        }
    }

    fn link(&self, _: &Context) -> Query {
        Query::default().with(&self.lesson())
    }

    fn title(&self) -> Option<Message> {
        self.lesson().map(Lesson::label)
    }

    /// Lessons keep to their own rules, whichever game is chosen.
    fn rules(&self, _: &Context) -> Rules {
        self.lesson().map(rules).unwrap_or_default()
    }

    fn think(&mut self, _: &Context, budget: &mut Budget) -> Result<(), Pending> {
        self.run().map_or(Ok(()), |run| run.think(budget))
    }

    fn reply_due(&self, _: &Context) -> Option<Ticket> {
        self.run()?.reply_due()
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        self.update(LearnAction::Run(RunAction::Input(Input::Reply(ticket))), context, outbox);
    }

    fn question(&self, _: &Context) -> Option<Report> {
        self.run()?.report()
    }
}
