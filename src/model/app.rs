//! One board and all that surrounds it. Every change is an [`Action`].

use super::{
    aim::Gesture,
    choices::{First, Opponent},
    play::{Play, Ticket},
    record::{Player, Record},
    settings::{Name, Problem, Settings, lookup},
};
use crate::engine::{
    Board, BoardError, BoardSpec, Move, SMALLEST_DEAL,
    notation::text::{excerpt, small_number, tidy},
    random::Random,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(Gesture),
    Reply(Ticket),
    Undo,
    Redo,
    Restart,
    NewGame,
    NewRing,
    NewDeal,
    Resize {
        larger: bool,
    },
    TypeSize(String),
    /// The same board from the start, with the other side first.
    SwapSides,
    /// The same board from the start, against another opponent.
    Rematch(Opponent),
    Set(Name, String),
    ToggleWhy,
    Open(Option<Panel>),
    DismissProblems,
}

/// A page that covers the board until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    About,
    Settings,
}

/// What the outside is told, once a change is complete.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved(Move, Player),
    Changed,
    Ended(Player),
    Failed(Problem),
}

#[derive(Clone, Debug)]
pub struct App {
    /// Those that start play afresh hold what the link or the tag said. `play` has the game now.
    pub settings: Settings,
    pub play: Play,
    pub problems: Vec<Problem>,
    pub panel: Option<Panel>,
    pub shows_why: bool,
    /// Nobody has made a move here yet.
    pub is_newcomer: bool,
    seeds: Random,
    events: Vec<Event>,
}

impl App {
    /// `entropy` is any text that differs from visit to visit. New seeds are drawn from it.
    pub fn new(written: &[(Name, String)], entropy: &str) -> Self {
        let settings = Settings::default();
        let record = Record::new(settings.board_or_default(), settings.rules, "", First::You);
        let mut app = Self {
            play: Play::new(&record, settings.opponent),
            settings,
            problems: Vec::new(),
            panel: None,
            shows_why: false,
            is_newcomer: true,
            seeds: Random::new(entropy, "seeds"),
            events: Vec::new(),
        };
        let every_name: Vec<Name> = Name::ALL.iter().map(|&(name, _)| name).collect();
        app.configure(written, &every_name);
        app.events.retain(|event| *event != Event::Changed);
        app
    }

    /// Takes the `changed` settings from `written`, all at once.
    pub fn configure(&mut self, written: &[(Name, String)], changed: &[Name]) {
        let before = self.play.pinned();
        let afresh = changed.iter().any(|name| name.starts_afresh());
        for &(name, _) in Name::ALL {
            if changed.contains(&name) || (afresh && name.starts_afresh()) {
                self.set(name, lookup(written, name).unwrap_or(""));
            }
        }
        if afresh {
            self.start_from_settings();
        }
        if self.play.pinned() != before {
            self.events.push(Event::Changed);
        }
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
        self.play.reply_due().map(|ticket| (Action::Reply(ticket), self.settings.pace.pause_ms()))
    }

    /// The board with one place more or fewer, if there can be one.
    pub fn resized(&self, larger: bool) -> Option<BoardSpec> {
        let size = self.play.board().size();
        self.same_kind(if larger { size + 1 } else { size - 1 }).ok()
    }

    /// Runs a change that may play a move, and records its events.
    fn watching(&mut self, change: impl FnOnce(&mut Self) -> Option<Move>) {
        let (record, opponent) = (self.play.record().clone(), self.play.opponent());
        let moved = change(self).and(self.play.last_move());
        if let Some((mv, player)) = moved {
            self.is_newcomer &= player == Player::Computer;
            self.events.push(Event::Moved(mv, player));
        }
        if *self.play.record() != record || self.play.opponent() != opponent {
            self.events.push(Event::Changed);
        }
        self.events.extend(moved.and(self.play.winner()).map(Event::Ended));
    }

    fn act(&mut self, action: Action) -> Option<Move> {
        let record = self.play.record();
        let size = record.board().size();
        match action {
            Action::Board(gesture) => return self.play.gesture(gesture),
            Action::Reply(ticket) => return self.play.advance_reply(ticket, self.settings.pace),
            Action::Undo => self.play.undo(),
            Action::Redo => self.play.redo(),
            Action::Restart => self.play.begin(record.rewound(0)),
            Action::NewGame => self.new_game(record.source),
            Action::NewRing => self.new_game(BoardSpec::Ring(Board::nearest_ring(size))),
            Action::NewDeal => self.new_game(BoardSpec::Deal(size.max(SMALLEST_DEAL))),
            Action::Resize { larger } => self.change_board(self.resized(larger)?),
            Action::TypeSize(text) => self.type_size(&text),
            Action::SwapSides => {
                let mut swapped = record.rewound(0);
                swapped.first = record.first.swapped();
                self.play.begin(swapped);
            }
            Action::Rematch(opponent) => {
                self.play.begin(record.rewound(0));
                self.settings.opponent = opponent;
                self.play.set_opponent(opponent);
            }
            Action::Set(name, value) => self.set(name, &value),
            Action::ToggleWhy => self.shows_why = !self.shows_why,
            Action::Open(panel) => self.panel = panel,
            Action::DismissProblems => self.problems.clear(),
        }
        None
    }

    fn set(&mut self, name: Name, value: &str) {
        self.problems.retain(|problem| problem.setting != name);
        if let Err(problem) = self.settings.set(name, value) {
            self.report(problem);
        }
        self.play.set_opponent(self.settings.opponent);
    }

    fn report(&mut self, problem: Problem) {
        self.problems.retain(|earlier| earlier.setting != problem.setting);
        self.problems.push(problem.clone());
        self.events.push(Event::Failed(problem));
    }

    fn start_from_settings(&mut self) {
        let Settings { rules, first, .. } = self.settings;
        let mut source = self.settings.board_or_default();
        // A link pins a deal as its picture. Knowing it again lets New game deal after a reload.
        if let (BoardSpec::Picture(board), Some(seed)) = (source, &self.settings.seed)
            && BoardSpec::Deal(board.size()).board(seed, rules) == board
        {
            source = BoardSpec::Deal(board.size());
        }
        let seed = self.settings.seed.clone().unwrap_or_else(|| self.draw_seed());
        let mut record = Record::new(source, rules, &seed, first);
        if let Err(cause) = record.replay(&std::mem::take(&mut self.settings.moves)) {
            self.report(Problem::new(Name::Moves, &cause));
        }
        self.play.replace(&record);
    }

    fn draw_seed(&mut self) -> String {
        // No vowels, so no words; no 0, 1 or l, so it can be copied from a whiteboard.
        (0..6)
            .filter_map(|_| self.seeds.pick(b"23456789bcdfghjkmnpqrstvwxz"))
            .map(char::from)
            .collect()
    }

    fn new_game(&mut self, source: BoardSpec) {
        let seed = self.draw_seed();
        self.begin(source, &seed);
    }

    fn change_board(&mut self, source: BoardSpec) {
        self.begin(source, &self.play.record().seed.clone());
    }

    /// You are first on any new board, because that leaves you the choice of who starts.
    fn begin(&mut self, source: BoardSpec, seed: &str) {
        self.problems.retain(|problem| !problem.setting.starts_afresh());
        self.play.begin(Record::new(source, self.play.record().rules, seed, First::You));
    }

    fn same_kind(&self, size: usize) -> Result<BoardSpec, BoardError> {
        let record = self.play.record();
        let was_dealt = matches!(record.source, BoardSpec::Deal(_));
        if was_dealt || (!record.start().is_ring() && size >= SMALLEST_DEAL) {
            BoardSpec::deal(size)
        } else {
            Board::ring(size).map(BoardSpec::Ring)
        }
    }

    fn type_size(&mut self, text: &str) {
        let size = small_number(&tidy(text)).ok_or_else(|| BoardError::NotANumber(excerpt(text)));
        match size.clone().and_then(|size| self.same_kind(size)) {
            Ok(_) if size == Ok(self.play.board().size()) => self.problems.clear(),
            Ok(source) => self.change_board(source),
            Err(cause) => self.report(Problem { setting: Name::Board, message: cause.to_string() }),
        }
    }
}
