use super::{
    Content, Screen,
    activities::Activities,
    routing::{self, Opening},
};
use crate::{
    engine::{Budget, Game, Pending},
    model::{
        activity::{
            Activity, Command, Context, Dialog, Event, GameState, Outbox, Request, Standing,
            explore::{Explore, ExploreAction},
            learn::{Learn, LearnAction},
            marks::{Marks, MarksAction, MarksScreen},
            play::{KeyPress, Play, PlayAction},
            practice::{Practice, PracticeAction},
            puzzles::{Puzzles, PuzzlesAction},
            teach::{Edit, Teach, TeachAction, TeachScreen},
        },
        game::{LiveGame, Ticket, game_title},
        question::Report,
        settings::{
            Choice, Feature, Looks, PlayRoute, Problem, Query, Route, Setting, Theme, Value, View,
            affected_by,
        },
        shell::{Gradebook, Location, Refusal, Shared, Shell, ShellAction, Surroundings},
        store::{Entry, Write},
        text::{Message, message},
    },
};
use strum::VariantArray;

#[derive(Clone, Debug)]
pub struct App {
    shell: Shell,
    activities: Activities,
    outbox: Outbox,
    commands: Vec<Command>,
    gradebook: Gradebook,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(PlayAction),
    Puzzles(PuzzlesAction),
    Learn(LearnAction),
    Practice(PracticeAction),
    Explore(ExploreAction),
    Teach(TeachAction),
    Marks(MarksAction),
    Shell(ShellAction),
    /// The computer's pause in this view is over.
    Reply(View, Ticket),
    /// The browser has gone back or forward.
    GoTo(Location),
    /// A course system or a parent frame has sent back the state that it was given.
    Restore(String),
    /// Stops the search, or lets it go on.
    ToggleSearch,
}

impl App {
    pub fn new(link: Query, surroundings: Surroundings) -> Self {
        let entropy = surroundings.entropy.clone();
        let (play, shell) = (Play::new(&entropy), Shell::new(surroundings));
        let activities = Activities {
            teach: Teach::new(&entropy, &shell.context(play.game().record())),
            play,
            puzzles: Puzzles::default(),
            learn: Learn::new(&entropy),
            practice: Practice::new(&entropy),
            marks: Marks::default(),
            explore: Explore::default(),
        };
        let (outbox, commands, gradebook) = Default::default();
        let mut app = Self { shell, activities, outbox, commands, gradebook };
        let mut opening = Opening::new(
            &link,
            Setting::VARIANTS.into(),
            Route::default(),
            &mut app.outbox.problems,
        );
        opening.prefer(app.shell.memory.lasting(), &link);
        app.shell.linked = Setting::PREFERENCES.into_iter().filter(|&it| link.has(it)).collect();
        app.open(&opening);
        // The first game is no change.
        app.outbox.events.clear();
        app.gradebook = Gradebook::of(app.location().settings);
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
        self.take(&link, affected_by(changed, &link));
    }

    fn take(&mut self, link: &Query, settings: Vec<Setting>) {
        let mut now = self.route(|_| true);
        now.play.opponent = self.game().chosen_opponent();
        let opening = Opening::new(link, settings, now, &mut self.outbox.problems);
        self.open(&opening);
    }

    fn open(&mut self, opening: &Opening) {
        opening.hand_out(&mut self.shell, &mut self.activities, &mut self.outbox);
        self.pass_on_requests();
    }

    fn route(&self, is_wanted: impl Fn(View) -> bool) -> Route {
        routing::route(&self.shell, &self.activities, &self.context(), is_wanted)
    }

    pub fn update(&mut self, action: Action) {
        if action == Action::ToggleSearch {
            self.shell.stopped_at = self.shell.stopped_at.is_none().then(|| self.address());
        }
        let context = self.shell.context(self.game().record());
        let (activities, outbox) = (&mut self.activities, &mut self.outbox);
        match action {
            Action::Play(action) => activities.play.update(action, &context, outbox),
            Action::Puzzles(action) => activities.puzzles.update(action, &context, outbox),
            Action::Learn(action) => activities.learn.update(action, &context, outbox),
            Action::Practice(action) => activities.practice.update(action, &context, outbox),
            Action::Explore(action) => activities.explore.update(action, &context, outbox),
            Action::Teach(action) => activities.teach.update(action, &context, outbox),
            Action::Marks(action) => activities.marks.update(action, &context, outbox),
            Action::ToggleSearch => {}
            Action::Restore(state) => self
                .gradebook
                .receive(state, |key| activities.get_mut(self.shell.view()).take_up(key, &context)),
            Action::Shell(action) => self.shell.update(action, outbox),
            Action::Reply(view, ticket) => activities.get_mut(view).reply(ticket, &context, outbox),
            Action::GoTo(Location { settings, dialog }) => {
                let was_retrying = self.is_retrying();
                let place = Query::parse(&settings);
                self.take(&place, place.iter().map(|(setting, _)| setting).collect());
                match dialog.and_then(|name| name.parse().ok()) {
                    Some(Dialog::Rule) => self.pass_on(Request::Open(Dialog::Rule)),
                    dialog => self.shell.open(dialog),
                }
                if was_retrying {
                    self.update(Action::Play(PlayAction::BackToGame));
                }
            }
        }
        self.pass_on_requests();
    }

    pub fn play_written(&mut self, written: &str) -> Result<(), Message> {
        let context = self.shell.context(self.game().record());
        let played = self.activities.play.play_written(written, &context, &mut self.outbox);
        self.pass_on_requests();
        played
    }

    /// Works toward all that is on screen, the most urgent first.
    pub fn think(&mut self, budget: &mut Budget) -> Result<(), Pending> {
        if self.shell.stopped_at.as_ref().is_some_and(|stopped| *stopped == self.address()) {
            return Ok(());
        }
        self.shell.stopped_at = None;
        let context = self.shell.context(self.game().record());
        self.activities.play.seek_reply(&context, budget)?;
        let thought =
            self.activities.get_mut(self.shell.view()).think(&context, &mut self.outbox, budget);
        // What it asked for may give it more to think about.
        if !self.outbox.requests.is_empty() {
            self.pass_on_requests();
            return self.think(budget);
        }
        thought?;
        self.shell.think(self.game(), budget)
    }

    pub fn screen(&self) -> Screen {
        let (shell, context) = (&self.shell, &self.context());
        let content = match shell.dialog() {
            Some(Dialog::About) => Content::About,
            Some(Dialog::Rule) => Content::Rule(Box::new(shell.inventor_dialog())),
            Some(Dialog::Settings) => Content::Settings(shell.settings_dialog(context.rules)),
            Some(Dialog::Share) => {
                let picture = self.activities.screen(shell.view(), None, context).into_picture();
                Content::Share(Box::new(shell.share_dialog(&self.shared(), picture)))
            }
            dialog => self.activities.screen(shell.view(), dialog, context),
        };
        let mut appearance = shell.appearance();
        if let Content::Teach(TeachScreen::Projector(_))
        | Content::Marks(MarksScreen::Projector(_)) = content
        {
            appearance.theme = Theme::Projector;
        }
        Screen {
            appearance,
            header: shell.header(game_title(self.shown().rules(context)), appearance.theme),
            problems: self.problems(),
            notice: shell.notice.clone(),
            content,
        }
    }

    /// The action that the host is to send after this many milliseconds, unless this changes.
    pub fn alarm(&self) -> Option<(Action, u32)> {
        let context = self.context();
        let due = |view| Some(Action::Reply(view, self.activities.get(view).reply_due(&context)?));
        let action = due(self.shell.view()).or_else(|| due(View::Play))?;
        Some((action, context.presentation.looks.pace.pause_ms()))
    }

    pub fn shortcut(&self, press: &KeyPress) -> Option<Action> {
        if press.key == "Escape" {
            return self
                .shell
                .has_something_open()
                .then(|| Action::Shell(Request::CloseDialog.into()));
        }
        let is_showing = self.shell.view() == View::Play && self.shell.dialog().is_none();
        self.activities
            .play
            .shortcut(press, &self.context())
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

    pub fn question(&self) -> Option<Report> {
        self.shown().question(&self.context())
    }

    /// What the address bar holds: the game, and whatever else is not at its default.
    pub fn address(&self) -> Query {
        let is_wanted = |view| {
            view == self.shell.view() || self.activities.get(view).is_under_way(&self.context())
        };
        routing::address(self.route(is_wanted), &self.shell)
    }

    /// Whether the address must not stay as it was typed, even with a fault in it: it may hold a
    /// task's key or a pupil's marks.
    pub fn has_private_link(&self) -> bool {
        matches!(self.shell.view(), View::Teach | View::Marks)
    }

    pub fn location(&self) -> Location {
        let (view, settings) = (self.shell.view(), self.shown().history_settings().iter().copied());
        let place = self.route(|it| it == view).texts(settings).with(Setting::View, &view);
        let location = self.shell.location(place);
        // A second try covers the game as a dialog would, so Back leaves it.
        let retry = self.is_retrying().then(|| "retry".into());
        Location { dialog: location.dialog.or(retry), ..location }
    }

    pub fn problems(&self) -> Vec<Message> {
        let problems = self.outbox.problems.shown().iter().map(|problem| problem.message.clone());
        problems.chain(self.shell.refusal.map(Refusal::message)).collect()
    }

    pub fn window_title(&self) -> Message {
        let (view, game) = (self.shell.view(), game_title(self.shown().rules(&self.context())));
        match self.shown().title().or((view != View::Play).then(|| view.label())) {
            Some(part) => message!(window_title, part, game),
            None => game,
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        let failures = self.outbox.problems.take_untold().into_iter().map(Event::from);
        failures.chain(self.outbox.events.drain(..)).collect()
    }

    /// Whether what is showing has a score.
    pub fn has_work(&self) -> bool {
        self.shell.view() == View::Practice || self.shown().standing(&self.context()).is_some()
    }

    /// Of the work that is showing.
    pub fn standing(&self) -> Option<Standing> {
        self.shown().standing(&self.context())
    }

    /// The standing of the work that the link opened, if a person has changed it since the last call.
    pub fn take_report(&mut self) -> Option<Standing> {
        let standing = self.standing()?;
        let location = self.location().settings;
        match self.gradebook.restoring(&location, &standing) {
            Some(entry) => self.shell.memory.remember(entry),
            None => return self.gradebook.follow(&location, standing),
        }
        self.take_report()
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn take_writes(&mut self) -> Vec<Write> {
        self.shell.memory.take_writes()
    }

    fn is_retrying(&self) -> bool {
        self.shell.view() == View::Play && self.question().is_some()
    }

    fn context(&self) -> Context<'_> {
        self.shell.context(self.game().record())
    }

    fn shown(&self) -> &dyn Activity {
        self.activities.get(self.shell.view())
    }

    fn shared(&self) -> Shared<'_> {
        let (shown, context) = (self.shown(), self.context());
        let title = shown.title().unwrap_or(self.window_title());
        Shared { game: self.game(), route: shown.shared_route(&context), title }
    }

    fn pass_on_requests(&mut self) {
        while !self.outbox.requests.is_empty() {
            for request in std::mem::take(&mut self.outbox.requests) {
                self.pass_on(request);
            }
        }
    }

    /// Takes a value from the screen. A bad one gets a message, and does not cost the value that was there.
    fn choose(&mut self, setting: Setting, text: &str) {
        let (rules, had_moves) = (self.game().rules(), self.game().last_move().is_some());
        if let Some(view) = setting.view().filter(|&view| view != self.shell.view()) {
            self.shell.show(view);
        }
        self.outbox.problems.resolve(setting);
        let chosen = if Looks::SETTINGS.contains(&setting) {
            self.shell.presentation.looks.set(setting, text)
        } else {
            let context = self.shell.context(self.game().record());
            let owner = self.activities.get_mut(setting.view().unwrap_or(View::Play));
            owner.choose(setting, text, &context, &mut self.outbox)
        };
        match chosen {
            Err(cause) => self.outbox.problems.report(Problem::naming(setting, cause)),
            Ok(()) if Setting::PREFERENCES.contains(&setting) => {
                self.shell.linked.retain(|&other| other != setting);
                self.shell.memory.remember(Entry::Preference(setting, text.into()));
            }
            Ok(()) => {}
        }
        let context = self.shell.context(self.game().record());
        self.activities.play.note_looks(&context, &mut self.outbox);
        if had_moves && self.game().rules() != rules {
            self.shell.notice = Some(message!(settings_game_restarted));
        }
    }

    fn use_rule(&mut self, game: Game) {
        self.shell.open(None);
        match self.shell.view() {
            View::Teach => {
                return self.update(Action::Teach(Edit::Set(Setting::Game, game.write()).into()));
            }
            View::Explore => self.choose(Setting::Code, ""),
            View::Practice => {}
            _ => self.shell.show(View::Play),
        }
        self.choose(Setting::Game, &game.write());
    }

    fn pass_on(&mut self, request: Request) {
        if matches!(request, Request::Open(Dialog::Share) | Request::Embed | Request::Package) {
            let context = self.shell.context(self.game().record());
            self.activities.get(self.shell.view()).on_share(&context, &mut self.outbox);
        }
        match request {
            Request::Set(setting, text) if self.shell.presentation().lets_choose(setting) => {
                self.choose(setting, &text)
            }
            Request::Set(..) => {}
            Request::Show(view) => self.shell.show(view),
            Request::ResetOpponent => {
                self.activities.play.set_opponent(PlayRoute::default().opponent, &mut self.outbox)
            }
            Request::Open(Dialog::Rule) => {
                self.shell.open_inventor(self.shown().rules(&self.context()).game.code());
            }
            Request::UseRule(game) => self.use_rule(game),
            Request::Open(dialog) => self.shell.open(Some(dialog)),
            Request::CloseDialog => self.shell.open(None),
            Request::PlayBoard(board) => {
                self.shell.show(View::Play);
                let context = self.shell.context(self.game().record());
                self.activities.play.play_board(board, &context, &mut self.outbox);
            }
            Request::SetUpBoard => {
                self.shell.show(View::Play);
                self.update(Action::Play(PlayAction::SetUp));
            }
            Request::Embed => self.shell.open_builder(),
            Request::Package if !self.shell.presentation().allows(Feature::Copying) => {}
            Request::Package => self.commands.push(self.shell.package(&self.shared())),
            Request::ChangeRecords(changes) => {
                self.shell.memory.change_records(changes, Vec::new())
            }
            Request::SaveBackup => self.commands.push(self.shell.save_backup()),
            Request::OpenBackup(text) => self.shell.open_backup(text.as_deref()),
            Request::Remember(entry) => self.shell.memory.remember(entry),
            Request::Host(command) => self.commands.push(command),
        }
    }
}
