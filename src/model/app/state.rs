use super::{
    Action, Screen,
    activities::Activities,
    requests::pass_on_all,
    routing::{self, Opening},
    seen::Seen,
};
use crate::{
    engine::{Budget, MayWait},
    model::{
        activity::{
            Activity, Alarm, Dialog, Effect, Event, GameState, Grade, InPlay, Location, Outbox,
            Projector, ProjectorAction, Request, marks::MarksAction, play::KeyPress,
            teach::TeachAction,
        },
        game::LiveGame,
        question::QuestionState,
        settings::{Controls, Query, Route, Setting, Sound, View, affected_by},
        shell::{GradeReporter, Overlay, Refusal, Sharing, Shell, Surroundings},
        text::Message,
    },
};
use strum::VariantArray;

/// The whole model of one page or one tag.
#[derive(Clone, Debug)]
pub struct App {
    shell: Shell,
    activities: Activities,
    outbox: Outbox,
    grade_reporter: GradeReporter,
    last_seen: Option<Seen>,
}

impl App {
    pub fn new(link: Query, surroundings: Surroundings) -> Self {
        let mut outbox = Outbox::default();
        let shell = Shell::new(surroundings, &mut outbox);
        let activities = Activities::new(&shell.around.entropy, &shell.context());
        let mut app = Self {
            shell,
            activities,
            outbox,
            grade_reporter: GradeReporter::default(),
            last_seen: None,
        };
        let mut opening =
            Opening::new(&link, Setting::VARIANTS.into(), Route::default(), &mut app.outbox);
        opening.prefer(&app.shell, &link);
        app.shell.linked = Setting::PREFERENCES.into_iter().filter(|&it| link.has(it)).collect();
        app.open(&opening);
        // The first game is no change.
        app.outbox.effects.retain(|it| !matches!(it, Effect::Event(Event::Changed { .. })));
        app.grade_reporter = GradeReporter::of(app.location().settings);
        app.follow_grade();
        app
    }

    /// A script has changed these attributes. On the page, `address` fills in for the others.
    pub fn configure(&mut self, attributes: Query, changed: &[Setting], address: Query) {
        // The address's moves belong to its own board.
        let outdated: &[Setting] =
            if changed.contains(&Setting::Board) { &[Setting::Moves] } else { &[] };
        let link = address.without(changed).without(outdated).and(attributes);
        self.shell.linked.retain(|setting| !changed.contains(setting));
        self.shell.linked.extend(
            Setting::PREFERENCES.into_iter().filter(|it| changed.contains(it) && link.has(*it)),
        );
        // A replay is made from `moves`, so these have them read again.
        let was_replay = self.shell.presentation.controls() == Controls::Replay;
        let is_replay = Route::read(&link).0.looks.controls == Some(Controls::Replay);
        let rewinds = was_replay != is_replay || (is_replay && changed.contains(&Setting::Step));
        let changed: Vec<_> =
            changed.iter().copied().chain(rewinds.then_some(Setting::Moves)).collect();
        self.open_settings(&link, affected_by(&changed, &link));
    }

    fn open_settings(&mut self, link: &Query, settings: Vec<Setting>) {
        let mut now = self.route(|_| true);
        now.play.opponent = self.game().chosen_opponent();
        let opening = Opening::new(link, settings, now, &mut self.outbox);
        self.open(&opening);
    }

    fn open(&mut self, opening: &Opening) {
        opening.hand_out(&mut self.shell, &mut self.activities, &mut self.outbox);
        self.settle();
        opening.check(&self.activities, &mut self.outbox);
    }

    fn route(&self, is_wanted: impl Fn(View) -> bool) -> Route {
        routing::route(&self.shell, &self.activities, is_wanted)
    }

    pub fn update(&mut self, action: Action) {
        let (context, outbox) = (&self.shell.context(), &mut self.outbox);
        match action {
            Action::Shell(action) => self.shell.update(action, outbox),
            Action::Reply(Alarm { view, ticket, .. }) => {
                self.activities.get_mut(view).reply(ticket, context, outbox)
            }
            Action::GoTo(location) => self.go_to(location),
            Action::Restore(state) => {
                let shown = self.activities.get_mut(self.shell.view());
                self.grade_reporter.receive(state, |key| shown.switch_to_work(key, context));
            }
            Action::ToggleSearch => {
                self.shell.stopped_at = self.shell.stopped_at.is_none().then(|| self.address())
            }
            action => self.activities.update(action, context, outbox),
        }
        self.settle();
    }

    fn go_to(&mut self, Location { settings, cover }: Location) {
        let link = Query::parse(&settings);
        self.open_settings(&link, link.iter().map(|(setting, _)| setting).collect());
        self.shell.overlay = Overlay::default();
        match cover.as_deref().and_then(|name| name.parse().ok()) {
            Some(dialog) => self.outbox.ask(Request::Open(dialog)),
            None => self.activities.get_mut(self.shell.view()).show_sub_page(cover.as_deref()),
        }
    }

    pub fn play_written(&mut self, written: &str) -> Result<(), Message> {
        let played = self.activities.play.play_written(written, &mut self.outbox);
        self.settle();
        played
    }

    /// Ends every change: meets the requests, and lets each activity catch up.
    fn settle(&mut self) {
        pass_on_all(&mut self.shell, &mut self.activities, &mut self.outbox);
        self.shell.presentation.last_language = self.shell.presentation.language();
        let (in_play, context) = (InPlay::of(self.game().record()), self.shell.context());
        for &view in View::VARIANTS {
            let activity = self.activities.get_mut(view);
            activity.after_change(in_play, &context, &mut self.outbox);
            if view != self.shell.view() {
                activity.show_sub_page(None);
            }
        }
        pass_on_all(&mut self.shell, &mut self.activities, &mut self.outbox);
        self.follow_grade();
    }

    /// Takes in a state that has come back, or reports a score that a person has changed.
    fn follow_grade(&mut self) {
        let Some(grade) = self.grade() else { return };
        let location = self.location().settings;
        if let Some(entry) = self.grade_reporter.restoring(&location, &grade) {
            self.outbox.remember(entry);
            self.settle();
        } else {
            self.outbox
                .effects
                .extend(self.grade_reporter.follow(&location, grade).map(Effect::Report));
        }
    }

    /// All that the host is to do for the changes since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let location = self.location();
        let seen = Seen {
            location: location.clone(),
            question: self.question().map(|it| (it.number, it.board)),
            shows_menu: self.shell.overlay.shows_menu,
        };
        let mut effects = std::mem::take(&mut self.outbox.effects);
        effects.retain(|it| {
            !matches!(it, Effect::Sound(_)) || self.shell.presentation.looks.sound == Sound::On
        });
        seen.follow(self.last_seen.as_ref().unwrap_or(&seen), &mut effects);
        self.last_seen = Some(seen);
        effects.extend([Effect::Address(self.address(), location), Effect::Timer(self.alarm())]);
        effects.extend(self.shell.presentation.awaited_language().map(Effect::LoadLanguage));
        effects.extend(self.sharing().and_then(|it| it.unmeasured()).map(Effect::Measure));
        let (events, others): (Vec<_>, Vec<_>) =
            effects.into_iter().partition(|it| matches!(it, Effect::Event(_)));
        others.into_iter().chain(events).collect()
    }

    /// Works toward all that is on screen, the most urgent first.
    pub fn think(&mut self, budget: &mut Budget) -> MayWait {
        if self.shell.stopped_at.as_ref().is_some_and(|stopped| *stopped == self.address()) {
            return Ok(());
        }
        self.shell.stopped_at = None;
        let context = self.shell.context();
        self.activities.play.seek_reply(&context, budget)?;
        let thought =
            self.activities.get_mut(self.shell.view()).think(&context, &mut self.outbox, budget);
        // What it asked for may give it more to think about.
        if !self.outbox.requests.is_empty() {
            self.settle();
            return self.think(budget);
        }
        thought?;
        self.follow_grade();
        self.sharing().map_or(Ok(()), |it| it.think(budget))?;
        self.shell.searching = None;
        Ok(())
    }

    fn sharing(&self) -> Option<Sharing<'_>> {
        self.shell.dialog().filter(|&it| it == Dialog::Share)?;
        Some(Sharing::new(&self.shell, self.shown().shareable(&self.shell.context())?))
    }

    pub fn screen(&self) -> Screen {
        Screen::new(&self.shell, &self.activities, self.problems())
    }

    /// The pause that must end before the computer can go on.
    pub fn alarm(&self) -> Option<Alarm> {
        let (context, ms) = (self.shell.context(), self.shell.presentation.looks.pace.pause_ms());
        let due =
            |view| Some(Alarm { view, ticket: self.activities.get(view).reply_due(&context)?, ms });
        due(self.shell.view()).or_else(|| due(View::Play))
    }

    /// What a clicker's key does on the projector, wherever the focus is.
    pub fn clicker(&self, press: &KeyPress) -> Option<Action> {
        let is_meant = self.is_projecting() && !self.shell.is_covered() && !press.with_command;
        let action = ProjectorAction::of_clicker(&press.key).filter(|_| is_meant)?;
        Some(match self.shell.view() {
            View::Marks => Action::Marks(MarksAction::Projector(action)),
            _ => Action::Teach(TeachAction::Projector(action)),
        })
    }

    fn is_projecting(&self) -> bool {
        self.shown().sub_page() == Some(Projector::PAGE)
    }

    pub fn shortcut(&self, press: &KeyPress) -> Option<Action> {
        if press.key == "Escape" {
            // Clickers send it too, and behind the projector are the answers or the class's marks.
            let has_sub_page = self.shown().sub_page().is_some() && !self.is_projecting();
            let is_covered = self.shell.is_covered() || has_sub_page;
            return is_covered.then(|| Action::Shell(Request::Close.into()));
        }
        let is_showing = self.shell.view() == View::Play && self.shell.dialog().is_none();
        self.activities
            .play
            .shortcut(press, &self.shell.context())
            .filter(|_| is_showing)
            .map(Action::Play)
    }

    /// The game in Play, whichever view is showing.
    pub fn game(&self) -> &LiveGame {
        self.activities.play.game()
    }

    pub fn state(&self) -> GameState {
        GameState::of(self.game())
    }

    pub fn question(&self) -> Option<QuestionState> {
        self.shown().question(&self.shell.context())
    }

    /// What the address bar holds: the game, and whatever else is not at its default.
    pub fn address(&self) -> Query {
        let is_wanted = |view| {
            view == self.shell.view()
                || self.activities.get(view).is_under_way(&self.shell.context())
        };
        routing::address(self.route(is_wanted), &self.shell)
    }

    /// Whether the address must not stay as it was typed, even with a fault in it: it may hold a
    /// task's key or a pupil's marks.
    pub fn has_private_link(&self) -> bool {
        self.shell.view().is_for_teacher()
    }

    pub fn location(&self) -> Location {
        let (view, settings) = (self.shell.view(), self.shown().history_settings().iter().copied());
        let link = self.route(|it| it == view).texts(settings).with(Setting::View, &view);
        let cover = self.shell.dialog().map(Dialog::name).or(self.shown().sub_page());
        Location { settings: link.to_string(), cover: cover.map(Into::into) }
    }

    pub fn problems(&self) -> Vec<Message> {
        let problems = self.outbox.problems.iter().map(|problem| problem.message.clone());
        problems.chain(self.shell.notices.refusal.map(Refusal::message)).collect()
    }

    /// Whether what is showing has a score.
    pub fn has_work(&self) -> bool {
        self.shown().has_work(&self.shell.context())
    }

    /// Of the work that is showing.
    pub fn grade(&self) -> Option<Grade> {
        self.shown().grade(&self.shell.context())
    }

    fn shown(&self) -> &dyn Activity {
        self.activities.get(self.shell.view())
    }
}
