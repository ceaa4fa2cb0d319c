use super::{
    assigned_work::AssignedWork,
    chosen_set::{choose_set, is_begun},
    given_task::GivenTask,
};
use crate::{
    engine::{Budget, MayWait, Rules},
    model::{
        activity::{
            Activity, Context, Event, Grade, InPlay, KeptRun, Outbox, Request, RuleChoice, Seeds,
            Shareable, Subject,
        },
        game::Ticket,
        homework::{Assignment, Set, Worksheet},
        question::{Input, Run, RunAction},
        settings::{Choice, Feature, Route, Seed, SetNumber, SetRoute, Setting, TaskRoute, View},
        text::{Message, message},
    },
};
use std::borrow::Cow;

#[derive(Clone, Debug)]
pub struct Practice {
    /// It is asked unless there is a task.
    pub(super) set: Set,
    pub(super) task: Option<GivenTask>,
    pub(super) run: KeptRun,
    /// What the pupil is being asked to confirm.
    pub(super) asked: Option<Restart>,
    pub(super) shows_worksheet: bool,
    pub(super) sheet_length: Option<usize>,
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
    ShowWorksheet,
    SheetLength(usize),
    Sign(String),
    /// Shows or hides the question that comes before answers are given up.
    Confirm(Option<Restart>),
    ClearForNextPupil,
    Ask(Request),
}

impl Practice {
    pub fn new(entropy: &str) -> Self {
        let set = Set::new(&SetRoute::default(), Seed::default(), Rules::default());
        let (task, run, asked, shows_worksheet, sheet_length) = Default::default();
        Self {
            set,
            task,
            run,
            asked,
            shows_worksheet,
            sheet_length,
            seeds: Seeds::new(entropy, "practice"),
        }
    }

    pub fn open_set(&mut self, route: &SetRoute, rules: Rules, context: &Context) {
        self.set = choose_set(route, rules, &mut self.seeds, context);
    }

    pub fn open_task(&mut self, task: Option<&TaskRoute>, context: &Context, outbox: &mut Outbox) {
        self.task = task.map(GivenTask::new);
        if let Some(task) = &mut self.task {
            task.check(context.searches, outbox, &mut { Budget::GLANCE }).ok();
        }
        self.migrate(context, outbox);
    }

    pub fn update(&mut self, action: PracticeAction, context: &Context, outbox: &mut Outbox) {
        self.asked = if let PracticeAction::Confirm(asked) = action { asked } else { None };
        match (action, self.assigned_work(context)) {
            (PracticeAction::Ask(request), _) => outbox.ask(request),
            (PracticeAction::NextSet, _) => {
                let number = Some(SetNumber(self.set.number.0 % SetNumber::MOST + 1));
                self.open_set(
                    &SetRoute { number, repeats: None, ..self.set.route() },
                    self.set.rules,
                    context,
                );
            }
            (PracticeAction::ShowWorksheet, _) => self.show_sub_page(Some(Worksheet::PAGE)),
            (PracticeAction::SheetLength(length), _) => self.sheet_length = Some(length),
            (PracticeAction::Confirm(Some(_)), _) => outbox.scroll_to_feedback(),
            (PracticeAction::Confirm(None), _) | (_, None) => {}
            (PracticeAction::Run(action), Some(it)) => self.answer(action, &it, context, outbox),
            (PracticeAction::StartAgain, Some(it)) => self.run.start_again(&it, context, outbox),
            (PracticeAction::Sign(name), Some(it)) => {
                self.run.sign(name, &it, &mut self.seeds, context, outbox)
            }
            (PracticeAction::ClearForNextPupil, Some(it)) => self.run.start_clean(&it, outbox),
        }
    }

    /// `None` while a task is being checked, or if it has no question that can be asked.
    pub(super) fn assigned_work(&self, context: &Context) -> Option<AssignedWork> {
        let (assignment, is_compact) = match &self.task {
            None => (Assignment::Set(self.set.clone()), false),
            Some(GivenTask { checked: Some(task), .. }) if !task.questions.is_empty() => {
                let is_bare = !context.allows(Feature::Tools) && context.allows(Feature::MovingOn);
                (Assignment::Task(task.clone()), is_bare && task.questions.len() == 1)
            }
            Some(_) => return None,
        };
        Some(AssignedWork { assignment, is_compact, class: context.presentation.class.clone() })
    }

    fn migrate(&self, context: &Context, outbox: &mut Outbox) {
        let entries =
            self.assigned_work(context).and_then(|it| it.migration(context.stored.work()));
        for entry in entries.into_iter().flatten() {
            outbox.remember(entry);
        }
    }

    fn answer(
        &mut self,
        action: RunAction,
        work: &AssignedWork,
        context: &Context,
        outbox: &mut Outbox,
    ) {
        let has_score = |run: &Run| run.attempt().is_none() || (work.is_compact && run.is_over());
        let had_score = has_score(&self.run.get(work, context));
        let (judged, run) = self.run.update(action, work, context, outbox);
        outbox.emit_verdict(judged);
        if !had_score && has_score(run) {
            let set = if let Assignment::Set(set) = &work.assignment { Some(set) } else { None };
            outbox.emit(Event::Scored {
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
        Route { set, .. }: Route,
        context: &Context,
        _: &mut Outbox,
    ) {
        let number = set.number.filter(|_| setting == Setting::Set);
        self.open_set(&SetRoute { number, repeats: None, ..set }, self.set.rules, context);
    }

    fn write_route(&self, route: &mut Route) {
        match &self.task {
            Some(task) => route.task = task.route(),
            None => route.set = self.set.route(),
        }
    }

    fn shareable(&self, context: &Context) -> Option<Shareable> {
        if let Some(task) = &self.task {
            return Some(Shareable {
                route: task.so_far().route(),
                subject: Subject::Work(message!(share_task)),
            });
        }
        let mut route =
            Route { set: self.set.route(), ..Route::of(View::Practice, self.set.rules) };
        route.play.seed = route.set.seed.clone();
        route.task.class = context.presentation.class.clone();
        Some(Shareable { route, subject: Subject::Work(message!(share_practice)) })
    }

    /// A task's worksheet has its answers, so only a set has one here.
    fn sub_page(&self) -> Option<&'static str> {
        (self.shows_worksheet && self.task.is_none()).then_some(Worksheet::PAGE)
    }

    fn show_sub_page(&mut self, name: Option<&str>) {
        self.shows_worksheet = name == Some(Worksheet::PAGE);
    }

    fn is_under_way(&self, context: &Context) -> bool {
        self.task.is_some() || is_begun(&self.set, context)
    }

    fn title(&self) -> Option<Message> {
        self.task.as_ref().map(|task| task.so_far().heading())
    }

    fn rules(&self, _: &Context) -> Rules {
        self.task.as_ref().map_or(self.set.rules, |task| task.so_far().rules)
    }

    fn rule_choice(&self) -> RuleChoice {
        if self.task.is_some() { RuleChoice::Fixed } else { RuleChoice::FollowsTheGame }
    }

    fn after_change(&mut self, game: InPlay, _: &Context, _: &mut Outbox) {
        self.set.rules = game.rules;
    }

    fn think(&mut self, context: &Context, outbox: &mut Outbox, budget: &mut Budget) -> MayWait {
        self.task.as_mut().map_or(Ok(()), |task| task.check(context.searches, outbox, budget))?;
        self.migrate(context, outbox);
        self.assigned_work(context)
            .map_or(Ok(()), |it| self.run.hold(&it, context).think(context.searches, budget))
    }

    fn run(&self, context: &Context) -> Option<Cow<'_, Run>> {
        Some(self.run.get(&self.assigned_work(context)?, context))
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        self.update(PracticeAction::Run(RunAction::Input(Input::Reply(ticket))), context, outbox);
    }

    fn grade(&self, context: &Context) -> Option<Grade> {
        Some(self.run.grade(&self.assigned_work(context)?, context))
    }

    /// The course system may hold this set as it was begun, with repeats.
    fn switch_to_work(&mut self, key: &str, context: &Context) -> bool {
        let with_repeats = self.set.with_repeats();
        let is_meant = self.task.is_none() && with_repeats.key(&context.presentation.class) == key;
        if is_meant {
            self.set = with_repeats;
        }
        is_meant
    }

    fn has_work(&self, _: &Context) -> bool {
        true
    }
}
