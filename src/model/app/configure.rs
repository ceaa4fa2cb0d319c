//! Where settings come from: the link or tag, stored preferences, and the controls on screen.

use super::{App, Event, Mode};
use crate::{
    engine::BoardSpec,
    model::{
        choices::{Controls, Reveal, View},
        record::Record,
        settings::{Name, Problem, Settings, lookup},
        stored::{Entry, Stored},
    },
};

impl App {
    /// Takes the `changed` settings from `written`, all at once.
    pub fn configure(&mut self, written: &[(Name, String)], changed: &[Name]) {
        let afresh = changed.iter().any(|name| name.starts_afresh());
        self.watching(|app| {
            for &name in Name::ALL {
                if changed.contains(&name) || (afresh && name.starts_afresh()) {
                    let value = lookup(written, name);
                    app.set(name, value.unwrap_or(""));
                    app.linked.extend(value.map(|_| name));
                }
            }
            if changed.contains(&Name::Lesson)
                && app.settings.lesson.is_some()
                && lookup(written, Name::View).is_none()
            {
                app.settings.view = View::Learn;
            }
            if afresh {
                app.start_from_settings();
            }
            None
        });
    }

    /// Fills in what the link left open. A link that names a game never gets a stored opponent.
    pub(super) fn use_preferences(&mut self) {
        let names_a_game = self.linked.iter().any(|name| name.pins_the_game());
        for &name in Name::ALL.iter().filter(|name| name.is_preference()) {
            let is_decided = self.linked.contains(&name)
                || (name.pins_the_game() && (names_a_game || self.settings.is_locked()));
            if let Some(value) = self.stored.preference(name)
                && !is_decided
            {
                // A value from a newer release is no fault of this visit, so it gets no message.
                self.settings.set(name, value).ok();
            }
        }
        self.play.set_opponent(self.settings.opponent);
    }

    pub(super) fn choose(&mut self, name: Name, value: &str) {
        if self.settings.is_locked() && matches!(name, Name::Analysis | Name::Opponent) {
            return;
        }
        // A slip of the keyboard must not cost the value that was there.
        if let Err(problem) = self.settings.clone().set(name, value) {
            return self.report(problem);
        }
        if name == Name::View {
            (self.panel, self.shows_menu) = (None, false);
            // Pressing Learn inside a lesson goes back to the list.
            if self.view() == View::Learn && value == "learn" {
                self.settings.lesson = None;
            }
        }
        if matches!(name, Name::Level | Name::Kind) {
            self.settings.set = None;
        }
        self.set(name, value);
        if self.settings.rules != self.play.record().rules {
            self.change_rules(name);
        }
        if let Some(slot) = self.settings.slot(name).filter(|_| name.is_preference()) {
            self.remember(Entry::Preference(name, slot.chosen_name().into()));
        }
    }

    pub(super) fn set(&mut self, name: Name, value: &str) {
        self.problems.retain(|problem| problem.setting != name);
        self.linked.retain(|&linked| linked != name);
        let result = self.settings.set(name, value);
        if name == Name::Controls && !self.is_page && (result.is_err() || value.trim().is_empty()) {
            self.settings.controls = Controls::Minimal;
        }
        if let Err(problem) = result {
            self.report(problem);
        }
        self.play.set_opponent(self.settings.opponent);
        self.table.is_checked = false;
        if self.settings.analysis.shows(Reveal::Outcome) {
            self.last_layer = self.settings.analysis;
        }
    }

    pub(super) fn read_stored(&mut self, text: Option<&str>) {
        let stored = Stored::read(text);
        self.is_storage_unreadable = stored.is_err();
        self.stored = stored.unwrap_or_default();
    }

    pub(super) fn remember(&mut self, entry: Entry) {
        self.stored.remember(&entry);
        self.events.push(Event::Remember(entry));
    }

    pub(super) fn forget(&mut self) {
        for name in [Name::Layout, Name::Pace, Name::Theme] {
            if !self.linked.contains(&name) {
                self.set(name, "");
            }
        }
        self.read_stored(None);
        self.events.push(Event::Forget);
    }

    fn start_from_settings(&mut self) {
        let Settings { rules, first, .. } = self.settings;
        let mut source = self.settings.board_or_default();
        if let Err(cause) = rules.allows(source.size()) {
            self.report(Problem::new(Name::Board, &cause.to_string()));
            (source, self.settings.moves) = (Settings::default().board_or_default(), String::new());
        }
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
        self.mode = Mode::Playing;
    }
}
