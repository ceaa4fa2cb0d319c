//! A run of questions that is stored as it goes.

use std::borrow::Cow;

use super::{Context, Effect, Grade, Outbox, Seeds};
use crate::{
    engine::Searches,
    model::{
        question::{Progress, QuestionState, Run, RunAction, RunMode, Step},
        store::Entry,
    },
};

/// The key of the random text that stands for whoever is using this browser.
const PUPIL: &str = "pupil:current";

/// What makes a run of questions: a lesson, a set, a task or a puzzle.
pub trait RunPlan {
    fn mode(&self) -> RunMode;

    /// Its key among the stored work.
    fn key(&self) -> String;

    /// For a run that has not begun.
    fn seed(&self) -> &str;

    fn steps(&self, progress: &Progress, searches: &Searches) -> Vec<Step>;
}

/// A run that is rebuilt whenever its stored progress has changed, so another tab or Forget needs
/// no special care. It adds only what is not stored, such as the move that is pointed at.
#[derive(Clone, Debug, Default)]
pub struct KeptRun(Option<(Source, Run)>);

/// A key, and what is stored under it.
type Source = (String, Option<String>);

impl KeptRun {
    pub fn get(&self, plan: &impl RunPlan, context: &Context) -> Cow<'_, Run> {
        let source = source(plan, context);
        match &self.0 {
            Some((known, run)) if *known == source => Cow::Borrowed(run),
            _ => Cow::Owned(resume(plan, &source, context.searches)),
        }
    }

    /// The same run, kept so that it need not be built again.
    pub fn hold(&mut self, plan: &impl RunPlan, context: &Context) -> &Run {
        &self.held(plan, context).1
    }

    /// Returns the question, if this gave it a verdict, and the run as it now is.
    pub fn update(
        &mut self,
        action: RunAction,
        plan: &impl RunPlan,
        context: &Context,
        outbox: &mut Outbox,
    ) -> (Option<QuestionState>, &Run) {
        let ((key, stored), run) = self.held(plan, context);
        let before = run.progress();
        let judged = update_run(run, action, context, outbox);
        if run.progress() != before {
            let text = stored.insert(run.progress().to_string());
            outbox.remember(Entry::Work(key.clone(), text.clone()));
        }
        (judged, run)
    }

    pub fn start_again(&self, plan: &impl RunPlan, context: &Context, outbox: &mut Outbox) {
        let progress = self.get(plan, context).progress();
        if progress.has_begun() {
            let again = Progress::new(&progress.seed, progress.attempt_number.saturating_add(1));
            keep(plan, &Progress { name: progress.name, pupil: progress.pupil, ..again }, outbox);
        }
    }

    /// Leaves no trace of the last pupil.
    pub fn start_clean(&mut self, plan: &impl RunPlan, outbox: &mut Outbox) {
        self.0 = None;
        outbox.remember(Entry::Dropped(plan.key()));
        outbox.remember(Entry::Dropped(PUPIL.into()));
    }

    /// Stores a run that has not begun, so that its seed outlives a reload.
    pub fn reserve(&self, plan: &impl RunPlan, context: &Context, outbox: &mut Outbox) {
        keep(plan, &self.get(plan, context).progress(), outbox);
    }

    pub fn sign(
        &self,
        name: String,
        plan: &impl RunPlan,
        seeds: &mut Seeds,
        context: &Context,
        outbox: &mut Outbox,
    ) {
        let mut progress = self.get(plan, context).progress();
        if progress.name.is_empty() && progress.pupil.is_empty() {
            progress.pupil =
                context.stored.work().get(PUPIL).map_or_else(|| seeds.draw(), Into::into);
            outbox.remember(Entry::Work(PUPIL.into(), progress.pupil.clone()));
        }
        keep(plan, &Progress { name, ..progress }, outbox);
    }

    pub fn grade(&self, plan: &impl RunPlan, context: &Context) -> Grade {
        Grade::new(plan.key(), &self.get(plan, context))
    }

    fn held(&mut self, plan: &impl RunPlan, context: &Context) -> &mut (Source, Run) {
        let source = source(plan, context);
        self.0.take_if(|(known, _)| *known != source);
        self.0.get_or_insert_with(|| (source.clone(), resume(plan, &source, context.searches)))
    }
}

/// Returns the question, if this gave it a verdict.
pub fn update_run(
    run: &mut Run,
    action: RunAction,
    context: &Context,
    outbox: &mut Outbox,
) -> Option<QuestionState> {
    let moves =
        |run: &Run| run.attempt().map_or(0, |attempt| attempt.game().record().moves().len());
    let before = moves(run);
    let judged = run.update(action, context.presentation, context.searches);
    if moves(run) > before {
        outbox.effects.push(Effect::Sound("knock"));
    }
    judged
}

fn keep(plan: &impl RunPlan, progress: &Progress, outbox: &mut Outbox) {
    outbox.remember(Entry::Work(plan.key(), progress.to_string()));
}

fn source(plan: &impl RunPlan, context: &Context) -> Source {
    let key = plan.key();
    let stored = context.stored.work().get(&key).map(Into::into);
    (key, stored)
}

fn resume(plan: &impl RunPlan, (_, stored): &Source, searches: &Searches) -> Run {
    let progress = stored.as_deref().map_or_else(|| Progress::new(plan.seed(), 1), Progress::read);
    Run::resume(plan.steps(&progress, searches), progress, plan.mode(), searches)
}
