//! One board and all that surrounds it. Every change is an [`Action`].

mod action;
mod boards;
mod configure;
mod courses;

pub use action::{Action, Event, Panel};
pub use boards::Start;

use super::{
    aim::Gesture,
    choices::{Controls, First, Reveal, Theme, View},
    course::{Course, lessons::Lesson},
    play::Play,
    record::{Player, Record},
    settings::{LAST_SET, Name, Problem, Settings},
    share::Share,
    stored::{Entry, Stored},
    table::Table,
};
use crate::engine::{Budget, Move, Rules, random::Random};

/// Where the app lives.
#[derive(Clone, Copy, Debug)]
pub enum Home<'a> {
    /// It has the whole window, and this is what the browser has stored.
    Page(Option<&'a str>),
    /// It is part of someone's article.
    Tag,
}

/// What the play view is doing.
#[derive(Clone, Debug)]
pub enum Mode {
    Playing,
    SettingUp,
    /// Showing the finished game's board after this many moves.
    Revisiting(usize),
    /// Trying again the moves that threw away a win.
    Retrying(Box<Course>),
}

#[derive(Clone, Debug)]
pub struct App {
    /// Those that start play afresh hold what the link or the tag said. `play` has the game now.
    pub settings: Settings,
    /// The settings that the link or the tag gave, and that nobody has changed since.
    pub linked: Vec<Name>,
    pub is_page: bool,
    pub is_in_view: bool,
    /// What is stored, with what this visit has added even if that could not be saved.
    pub stored: Stored,
    pub is_storage_unreadable: bool,
    pub play: Play,
    pub mode: Mode,
    pub table: Table,
    pub share: Share,
    pub problems: Vec<Problem>,
    pub panel: Option<Panel>,
    pub shows_menu: bool,
    pub shows_why: bool,
    /// Positions searched for what the screen is waiting on, once that has taken a moment.
    pub progress: Option<u64>,
    /// Nobody has made a move here yet.
    pub is_newcomer: bool,
    /// The layer that the Analysis button brings back.
    pub last_layer: Reveal,
    lesson: Option<Course>,
    practice: Option<Course>,
    seeds: Random,
    events: Vec<Event>,
}

impl App {
    /// `entropy` is any text that differs from visit to visit. New seeds are drawn from it.
    pub fn new(written: &[(Name, String)], entropy: &str, home: Home) -> Self {
        let settings = Settings::default();
        let record = Record::new(settings.board_or_default(), settings.rules, "", First::You);
        let mut app = Self {
            play: Play::new(&record, settings.opponent),
            settings,
            linked: Vec::new(),
            is_page: matches!(home, Home::Page(_)),
            is_in_view: true,
            stored: Stored::default(),
            is_storage_unreadable: false,
            mode: Mode::Playing,
            table: Table::default(),
            share: Share::default(),
            problems: Vec::new(),
            panel: None,
            shows_menu: false,
            shows_why: false,
            progress: None,
            is_newcomer: true,
            last_layer: Reveal::Outcome,
            lesson: None,
            practice: None,
            seeds: Random::new(entropy, "seeds"),
            events: Vec::new(),
        };
        app.read_stored(if let Home::Page(text) = home { text } else { None });
        app.configure(written, Name::ALL);
        app.use_preferences();
        app.events.retain(|event| *event != Event::Changed);
        app
    }

    pub fn apply(&mut self, action: Action) {
        self.watching(|app| app.act(action));
    }

    pub fn play_written(&mut self, written: &str) -> Result<(), String> {
        let mut result = Ok(());
        self.watching(|app| {
            app.play.play_written(written).map_err(|cause| result = Err(cause)).ok()
        });
        result
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The action that the host should send after this many milliseconds, unless this changes.
    pub fn alarm(&self) -> Option<(Action, u32)> {
        let in_course = self
            .course()
            .filter(|course| !course.exercise.is_waiting)
            .and_then(|course| course.exercise.play.reply_due());
        // Only a search can keep the computer from knowing its move.
        let is_decided = || {
            !self.play.record().rules.needs_search()
                || self.play.find_reply(&mut { Budget::GLANCE }).is_ok()
        };
        let in_game = self.play.reply_due().filter(|_| self.awaits_reply() && is_decided());
        let action = in_course.map(Action::CourseReply).or(in_game.map(Action::Reply))?;
        Some((action, self.settings.pace.pause_ms()))
    }

    /// An opening move waits for its reader, and a still figure never moves.
    pub fn awaits_reply(&self) -> bool {
        let is_unseen =
            !self.is_in_view && (self.is_newcomer || self.play.record().moves().is_empty());
        let waits = is_unseen || self.is_setting_up() || self.settings.controls == Controls::None;
        self.play.reply_due().is_some() && !waits
    }

    /// The game as far as the board shows it.
    pub fn shown_record(&self) -> Record {
        self.play.record().rewound(if let Mode::Revisiting(moves) = self.mode {
            moves
        } else {
            usize::MAX
        })
    }

    /// Lessons keep to their own rules, whichever game is chosen.
    pub fn rules_on_screen(&self) -> Rules {
        match self.view() {
            View::Learn => self.settings.lesson.map(Lesson::rules).unwrap_or_default(),
            _ => self.play.record().rules,
        }
    }

    pub fn views(&self) -> impl Iterator<Item = View> {
        let views = [View::Play, View::Learn, View::Practice, View::Table];
        views.into_iter().filter(|&view| view != View::Table || !self.settings.is_locked())
    }

    pub fn view(&self) -> View {
        self.views().find(|&view| view == self.settings.view).unwrap_or_default()
    }

    pub fn has_all_controls(&self) -> bool {
        self.settings.controls == Controls::Full
    }

    pub fn is_setting_up(&self) -> bool {
        matches!(self.mode, Mode::SettingUp)
    }

    /// The analysis shown with the game. Setting up a board always shows some.
    pub fn reveal(&self) -> Reveal {
        match self.settings.analysis {
            // In front of a class, the teacher decides when to show more.
            Reveal::Off if self.is_setting_up() && self.settings.theme == Theme::Projector => {
                Reveal::Outcome
            }
            Reveal::Off if self.is_setting_up() => Reveal::On,
            chosen => chosen,
        }
    }

    /// Runs a change that may play a move, and records its events.
    fn watching(&mut self, change: impl FnOnce(&mut Self) -> Option<Move>) {
        let (record, opponent) = (self.play.record().clone(), self.play.opponent());
        let (was_setting_up, was_passed) = (self.is_setting_up(), self.passed_lesson());
        let moved = change(self).and(self.play.last_move());
        if let Some((mv, player)) = moved {
            self.is_newcomer &= player == Player::Computer;
            self.events.push(Event::Moved(mv, player));
        }
        let has_changed = *self.play.record() != record || self.play.opponent() != opponent;
        if has_changed {
            self.events.push(Event::Changed);
        }
        // A review belongs to one finished game, and a board is set up only before its first move.
        let still_setting_up = self.is_setting_up() && self.play.record().moves().is_empty();
        if (has_changed && !still_setting_up)
            || self.settings.is_locked()
            || !self.has_all_controls()
        {
            self.mode = Mode::Playing;
        }
        // A place that was held for editing is no move, and the other way round.
        if self.is_setting_up() != was_setting_up {
            self.play.aim = Default::default();
        }
        self.panel = self.panel.filter(|_| self.has_all_controls());
        self.events.extend(moved.and(self.play.winner()).map(Event::Ended));
        self.settings.rules = self.play.record().rules;
        // Only as it is passed, or a lesson left open would come back after being forgotten.
        if let (None, Some(lesson)) = (was_passed, self.passed_lesson()) {
            self.remember(Entry::Finished(lesson));
        }
        self.keep_courses_current();
    }

    /// Returns the move, if the action played one in the game.
    fn act(&mut self, action: Action) -> Option<Move> {
        match action {
            Action::Board(gesture) => return self.gesture(gesture),
            Action::Reply(ticket) => return self.play.advance_reply(ticket, self.settings.pace),
            Action::Undo => self.play.undo(),
            Action::Redo => self.play.redo(),
            Action::Hint => self.play.take_hint(),
            Action::Begin(start) => self.begin(start),
            Action::SetUp => self.set_up(),
            Action::Revisit(moves) => self.mode = Mode::Revisiting(moves),
            Action::RetrySlips => self.retry_slips(),
            Action::BackToGame => self.mode = Mode::Playing,
            Action::Course(action) => self.act_in_course(action),
            Action::CourseReply(ticket) => {
                let pace = self.settings.pace;
                self.course_mut()?.exercise.advance_reply(ticket, pace);
            }
            Action::NextSet => self.settings.set = Some(self.practice_set().number % LAST_SET + 1),
            Action::Table(action) => {
                self.table.apply(action, self.settings.chart, self.settings.rules)
            }
            Action::Share(action) => self.share.apply(action),
            Action::InView(is_in_view) => self.is_in_view = is_in_view,
            Action::Set(name, value) => self.choose(name, &value),
            Action::StoredElsewhere(text) => self.read_stored(text.as_deref()),
            Action::Forget => self.forget(),
            Action::ToggleWhy => self.shows_why = !self.shows_why,
            Action::ToggleMenu => self.shows_menu = !self.shows_menu,
            Action::Open(panel) => (self.panel, self.shows_menu) = (panel, false),
            Action::DismissProblems => self.problems.clear(),
            Action::Progress(positions) => self.progress = Some(positions),
            Action::Redraw => {}
        }
        None
    }

    /// Hands a gesture to whichever board is on screen.
    fn gesture(&mut self, gesture: Gesture) -> Option<Move> {
        let is_locked = self.settings.is_locked();
        if let Some(course) = self.course_mut() {
            course.exercise.gesture(gesture, is_locked);
        } else if self.is_setting_up() {
            self.edit(gesture);
        } else {
            let mv = self.play.choose(gesture, self.settings.analysis.shows(Reveal::Outcome))?;
            return Some(self.play.play(mv));
        }
        None
    }

    fn report(&mut self, problem: Problem) {
        self.problems.retain(|earlier| earlier.setting != problem.setting);
        self.problems.push(problem.clone());
        self.events.push(Event::Failed(problem));
    }

    fn draw_seed(&mut self) -> String {
        // No vowels, so no words; no 0, 1 or l, so it can be copied from a whiteboard.
        (0..6)
            .filter_map(|_| self.seeds.pick(b"23456789bcdfghjkmnpqrstvwxz"))
            .map(char::from)
            .collect()
    }
}
