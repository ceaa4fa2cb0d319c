use time::Date;

use super::Puzzle;
use crate::{
    engine::{Budget, MayWait, Rules},
    model::{
        activity::{
            Activity, Context, Effect, Grade, KeptRun, Outbox, Request, Shareable, Subject,
        },
        game::Ticket,
        question::{Input, QuestionState, Run, RunAction},
        settings::{PuzzleName, PuzzlesRoute, Route, Rung, Setting, View},
        store::Entry,
        text::{Message, message},
    },
};
use std::borrow::Cow;

#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    /// With none chosen, the ladder is shown. `today` stays so named, and follows the calendar.
    chosen: Option<PuzzleName>,
    /// The date that `today` had when its game was begun, so that midnight takes no game away.
    begun_on: Option<Date>,
    /// The puzzle that was left for the ladder.
    pub(super) left: Option<Rung>,
    pub(super) run: KeptRun,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzlesAction {
    Input(Input),
    /// Plays a puzzle that has been won again, with a clean slate.
    Replay,
    Ask(Request),
}

impl Puzzles {
    pub fn update(&mut self, action: PuzzlesAction, context: &Context, outbox: &mut Outbox) {
        match (action, self.puzzle(context)) {
            (PuzzlesAction::Ask(request), _) => outbox.ask(request),
            (_, None) => {}
            (PuzzlesAction::Replay, Some(puzzle)) => self.replay(puzzle, context, outbox),
            (PuzzlesAction::Input(input), Some(puzzle)) => {
                let (judged, run) =
                    self.run.update(RunAction::Input(input), &puzzle, context, outbox);
                let (name, earned) = (puzzle.name(), stars(puzzle, run));
                if judged.is_some() && earned > context.stored.lasting().stars(name) {
                    outbox.remember(Entry::Stars(name, earned));
                }
                if judged.is_some() && earned > 0 {
                    outbox.effects.push(Effect::Sound("chime"));
                }
                outbox.emit_verdict(judged.map(|it| numbered(it, puzzle)));
                self.begun_on = day_to_keep(puzzle, run, context);
            }
        }
    }

    pub fn open(&mut self, route: &PuzzlesRoute, context: &Context, outbox: &mut Outbox) {
        if route.puzzle != self.chosen {
            self.left = self.chosen.and_then(PuzzleName::rung).filter(|_| route.puzzle.is_none());
            outbox.effects.extend(self.left.map(|_| Effect::ScrollToCurrent));
            (self.chosen, self.begun_on) = (route.puzzle, None);
        }
        if let Some(puzzle) = self.puzzle(context) {
            self.begun_on = day_to_keep(puzzle, &self.run.get(&puzzle, context), context);
        }
    }

    pub(super) fn puzzle(&self, context: &Context) -> Option<Puzzle> {
        Some(match self.chosen? {
            PuzzleName::Rung(rung) => Puzzle::Rung(rung),
            PuzzleName::Day(date) => Puzzle::Day(date),
            PuzzleName::Today => Puzzle::Day(self.yesterdays(context).or(context.today)?),
        })
    }

    /// The date of the game that is still on screen as `today`, though midnight has passed.
    pub(super) fn yesterdays(&self, context: &Context) -> Option<Date> {
        let is_of_today = self.chosen == Some(PuzzleName::Today);
        self.begun_on.filter(|date| is_of_today && date.next_day() == context.today)
    }

    fn replay(&self, puzzle: Puzzle, context: &Context, outbox: &mut Outbox) {
        if self.run.get(&puzzle, context).is_over() {
            self.run.start_again(&puzzle, context, outbox);
        }
    }
}

/// None until it is won. A day's result is passed around, so its first try comes only once.
pub(super) fn stars(puzzle: Puzzle, run: &Run) -> usize {
    let is_a_day_again = matches!(puzzle, Puzzle::Day(_)) && run.progress().attempt_number > 1;
    match run.attempt().filter(|attempt| attempt.is_solved()) {
        None => 0,
        Some(attempt) if attempt.had_hints() => 1,
        Some(attempt) if attempt.had_retries() || is_a_day_again => 2,
        Some(_) => 3,
    }
}

/// A day's board stays while its game is under way, and so does a result that came after midnight.
fn day_to_keep(puzzle: Puzzle, run: &Run, context: &Context) -> Option<Date> {
    let Puzzle::Day(date) = puzzle else { return None };
    let is_under_way = run.progress().has_begun() && !run.is_over();
    (is_under_way || Some(date) != context.today).then_some(date)
}

fn numbered(state: QuestionState, puzzle: Puzzle) -> QuestionState {
    match puzzle {
        Puzzle::Rung(rung) => QuestionState { number: rung.number(), out_of: Rung::LAST, ..state },
        Puzzle::Day(_) => state,
    }
}

impl Activity for Puzzles {
    fn choose(&mut self, _: Setting, route: Route, context: &Context, outbox: &mut Outbox) {
        self.begun_on = None;
        self.open(&route.puzzles, context, outbox);
        // Whoever chooses a puzzle that they have won wants to play it. A day's result stays, to be copied.
        if let Some(puzzle @ Puzzle::Rung(_)) = self.puzzle(context) {
            self.replay(puzzle, context, outbox);
        }
    }

    fn write_route(&self, route: &mut Route) {
        route.puzzles.puzzle = self.chosen;
    }

    /// Other people get the board that is on screen, whatever their date.
    fn shareable(&self, context: &Context) -> Option<Shareable> {
        let puzzles = PuzzlesRoute { puzzle: self.puzzle(context).map(Puzzle::name) };
        let route = Route { puzzles, ..Route::of(View::Puzzles, Rules::default()) };
        Some(Shareable { route, subject: Subject::Page(message!(share_puzzle)) })
    }

    fn history_settings(&self) -> &'static [Setting] {
        PuzzlesRoute::SETTINGS
    }

    /// A bookmark keeps its title, so that of `today` has no date.
    fn title(&self) -> Option<Message> {
        match self.chosen? {
            PuzzleName::Rung(rung) => Some(Puzzle::Rung(rung).title()),
            PuzzleName::Day(date) => Some(Puzzle::Day(date).title()),
            PuzzleName::Today => None,
        }
    }

    fn rules(&self, context: &Context) -> Rules {
        self.run(context).and_then(|run| Some(run.attempt()?.step.rules)).unwrap_or_default()
    }

    fn think(&mut self, context: &Context, _: &mut Outbox, budget: &mut Budget) -> MayWait {
        self.puzzle(context).map_or(Ok(()), |puzzle| {
            self.run.hold(&puzzle, context).think(context.searches, budget)
        })
    }

    fn run(&self, context: &Context) -> Option<Cow<'_, Run>> {
        Some(self.run.get(&self.puzzle(context)?, context))
    }

    fn reply(&mut self, ticket: Ticket, context: &Context, outbox: &mut Outbox) {
        self.update(PuzzlesAction::Input(Input::Reply(ticket)), context, outbox);
    }

    fn grade(&self, context: &Context) -> Option<Grade> {
        Some(self.run.grade(&self.puzzle(context)?, context))
    }

    fn question(&self, context: &Context) -> Option<QuestionState> {
        Some(numbered(self.run(context)?.question_state()?, self.puzzle(context)?))
    }
}
