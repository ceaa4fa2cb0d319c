//! Holds the activities, knows which is showing, and routes actions and requests among them.

use super::{
    activity::{
        Activity, Command, Context, Dialog, Event, GameState, Outbox, Request,
        explore::{Explore, ExploreAction, ExploreScreen},
        learn::{Learn, LearnAction, LearnScreen},
        play::{KeyPress, Play, PlayAction, PlayScreen},
        practice::{Practice, PracticeAction, PracticeScreen, Worksheet},
        puzzles::{Puzzles, PuzzlesAction, PuzzlesScreen},
    },
    game::{LiveGame, Ticket, game_title},
    question::Report,
    settings::{Changes, Choice, Origin, Query, View},
    shell::{
        Appearance, Header, Place, Refusal, SettingsDialog, ShareDialog, Shared, Shell,
        ShellAction, Surroundings,
    },
    store::Write,
    text::{Language, Message, message},
};
use crate::engine::{Budget, Pending};
use strum::VariantArray;

#[derive(Clone, Debug)]
pub struct App {
    shell: Shell,
    activities: Activities,
    outbox: Outbox,
    commands: Vec<Command>,
}

#[derive(Clone, Debug)]
struct Activities {
    play: Play,
    puzzles: Puzzles,
    learn: Learn,
    practice: Practice,
    explore: Explore,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(PlayAction),
    Puzzles(PuzzlesAction),
    Learn(LearnAction),
    Practice(PracticeAction),
    Explore(ExploreAction),
    Shell(ShellAction),
    /// The computer's pause in this view is over.
    Reply(View, Ticket),
    /// The browser has gone back or forward.
    GoTo(Place),
}

/// All that is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub appearance: Appearance,
    pub header: Header,
    pub problems: Vec<Message>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Play(PlayScreen),
    Puzzles(PuzzlesScreen),
    Learn(LearnScreen),
    Practice(PracticeScreen),
    Explore(ExploreScreen),
    Worksheet(Worksheet),
    About,
    Settings(SettingsDialog),
    Share(ShareDialog),
}

impl Activities {
    fn get(&self, view: View) -> &dyn Activity {
        match view {
            View::Play => &self.play,
            View::Puzzles => &self.puzzles,
            View::Learn => &self.learn,
            View::Practice => &self.practice,
            View::Explore => &self.explore,
        }
    }

    fn get_mut(&mut self, view: View) -> &mut dyn Activity {
        match view {
            View::Play => &mut self.play,
            View::Puzzles => &mut self.puzzles,
            View::Learn => &mut self.learn,
            View::Practice => &mut self.practice,
            View::Explore => &mut self.explore,
        }
    }
}

impl App {
    pub fn new(link: Query, surroundings: Surroundings) -> Self {
        let entropy = &surroundings.entropy;
        let activities = Activities {
            play: Play::new(entropy),
            puzzles: Puzzles::default(),
            learn: Learn::default(),
            practice: Practice::default(),
            explore: Explore::default(),
        };
        let shell = Shell::new(surroundings);
        let mut app = Self { shell, activities, outbox: Outbox::default(), commands: Vec::new() };
        app.configure(&Changes::opening(link.clone()));
        app.configure(&Changes::of(Origin::Store, app.shell.preferences_beside(&link)));
        // The first game is no change.
        app.outbox.events.clear();
        app
    }

    pub fn configure(&mut self, changes: &Changes) {
        self.shell.configure(changes, &mut self.outbox.problems);
        // Play comes first, so the others see the rules and the seed that it has just taken.
        for &view in View::VARIANTS {
            let context = self.shell.context(self.game().record());
            self.activities.get_mut(view).configure(changes, &context, &mut self.outbox);
        }
        self.pass_on_requests();
    }

    pub fn update(&mut self, action: Action) {
        let context = self.shell.context(self.game().record());
        let (activities, outbox) = (&mut self.activities, &mut self.outbox);
        match action {
            Action::Play(action) => activities.play.update(action, &context, outbox),
            Action::Puzzles(action) => activities.puzzles.update(action, &context, outbox),
            Action::Learn(action) => activities.learn.update(action, &context, outbox),
            Action::Practice(action) => activities.practice.update(action, &context, outbox),
            Action::Explore(action) => activities.explore.update(action, &context, outbox),
            Action::Shell(action) => self.shell.update(action, outbox),
            Action::Reply(view, ticket) => activities.get_mut(view).reply(ticket, &context, outbox),
            Action::GoTo(Place { settings, dialog }) => {
                self.configure(&Changes::of(Origin::Store, Query::parse(&settings)));
                self.shell.open(dialog.and_then(|name| name.parse().ok()));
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
        let context = self.shell.context(self.game().record());
        self.activities.play.seek_reply(&context, budget)?;
        self.activities.get_mut(self.shell.view()).think(&context, budget)?;
        self.shell.think(self.game(), budget)
    }

    pub fn screen(&self) -> Screen {
        let (shell, context) = (&self.shell, &self.context());
        let Activities { play, puzzles, learn, practice, explore } = &self.activities;
        let content = match (shell.dialog(), shell.view()) {
            (Some(Dialog::About), _) => Content::About,
            (Some(Dialog::Settings), _) => Content::Settings(shell.settings_dialog(context.rules)),
            (Some(Dialog::Share), _) => Content::Share(
                shell.share_dialog(&Shared { game: self.game(), link: self.shown().link(context) }),
            ),
            (Some(Dialog::Worksheet), _) => Content::Worksheet(practice.worksheet(context)),
            (None, View::Play) => Content::Play(play.screen(context)),
            (None, View::Puzzles) => Content::Puzzles(puzzles.screen(context)),
            (None, View::Learn) => Content::Learn(learn.screen(context)),
            (None, View::Practice) => Content::Practice(practice.screen(context)),
            (None, View::Explore) => Content::Explore(explore.screen(context)),
        };
        Screen {
            appearance: shell.appearance(),
            header: shell.header(game_title(self.shown().rules(context))),
            problems: self.problems(),
            content,
        }
    }

    /// The action that the host is to send after this many milliseconds, unless this changes.
    pub fn alarm(&self) -> Option<(Action, u32)> {
        let context = self.context();
        let due = |view| Some(Action::Reply(view, self.activities.get(view).reply_due(&context)?));
        let action = due(self.shell.view()).or_else(|| due(View::Play))?;
        Some((action, context.presentation.pace.pause_ms()))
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
        let context = self.context();
        let under_way = View::VARIANTS
            .iter()
            .map(|&view| self.activities.get(view))
            .filter(|it| it.is_under_way(&context));
        self.shell.address(
            under_way.map(|activity| activity.link(&context)).fold(self.link(), Query::and),
        )
    }

    pub fn place(&self) -> Place {
        self.shell.place(self.shown().place())
    }

    pub fn problems(&self) -> Vec<Message> {
        let problems = self.outbox.problems.shown().iter().map(|problem| problem.message.clone());
        problems.chain(self.shell.refusal.map(Refusal::message)).collect()
    }

    pub fn language(&self) -> Language {
        self.shell.presentation().language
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

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn take_writes(&mut self) -> Vec<Write> {
        self.shell.memory.take_writes()
    }

    fn context(&self) -> Context<'_> {
        self.shell.context(self.game().record())
    }

    fn shown(&self) -> &dyn Activity {
        self.activities.get(self.shell.view())
    }

    fn link(&self) -> Query {
        self.game().pinned().and(self.shown().link(&self.context()))
    }

    fn pass_on_requests(&mut self) {
        for request in std::mem::take(&mut self.outbox.requests) {
            self.pass_on(request);
        }
    }

    fn pass_on(&mut self, request: Request) {
        match request {
            Request::Set(setting, text) if self.shell.presentation().lets_choose(setting) => {
                self.configure(&Changes::of(Origin::Screen, Query::from_iter([(setting, text)])));
                self.shell.keep_choice(setting, self.game().chosen_opponent());
            }
            Request::Set(..) => {}
            Request::Visit(query) => self.configure(&Changes::of(Origin::Screen, query)),
            Request::Open(dialog) => self.shell.open(Some(dialog)),
            Request::CloseDialog => self.shell.open(None),
            Request::PlayBoard(board) => {
                self.shell.show(View::Play);
                let context = self.shell.context(self.game().record());
                self.activities.play.play_board(board, &context, &mut self.outbox);
                self.pass_on_requests();
            }
            Request::SetUpBoard => {
                self.shell.show(View::Play);
                self.update(Action::Play(PlayAction::SetUp));
            }
            Request::Remember(entry) => self.shell.memory.remember(entry),
            Request::Host(command) => self.commands.push(command),
        }
    }
}
