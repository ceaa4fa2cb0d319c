//! What a shared link holds, and the settings chosen for an embed.

use super::{
    app::App,
    choices::{Choice, Controls, Reveal, View},
    record::Record,
    settings::{Name, Settings, Written},
};

/// The settings that the builder offers. The game itself comes from the board on screen.
const EMBED_CHOICES: [Name; 5] =
    [Name::Analysis, Name::Layout, Name::Pace, Name::Theme, Name::Label];

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// This game as it stands, and not only its starting board.
    pub with_moves: bool,
    pub locks: bool,
    pub shows_builder: bool,
    pub embed: Settings,
    pub embed_problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareAction {
    WithMoves(bool),
    ToggleLock,
    ToggleBuilder,
    SetEmbed(Name, String),
}

impl Default for Share {
    fn default() -> Self {
        let embed = Settings { controls: Controls::Minimal, ..Settings::default() };
        Self { with_moves: false, locks: false, shows_builder: false, embed, embed_problem: None }
    }
}

impl Share {
    pub fn apply(&mut self, action: ShareAction) {
        match action {
            ShareAction::WithMoves(with_moves) => self.with_moves = with_moves,
            ShareAction::ToggleLock => self.locks = !self.locks,
            ShareAction::ToggleBuilder => self.shows_builder = !self.shows_builder,
            ShareAction::SetEmbed(name, value) => {
                self.embed_problem =
                    self.embed.set(name, &value).err().map(|problem| problem.message);
            }
        }
    }
}

impl App {
    pub fn shared_record(&self) -> Record {
        self.play.record().rewound(if self.share.with_moves { usize::MAX } else { 0 })
    }

    pub fn shares_locked(&self) -> bool {
        self.settings.is_locked() || (self.share.locks && self.view() != View::Table)
    }

    /// The game and the view, without what belongs to this screen: its theme, its pace, and
    /// the analysis that a teacher may have open.
    pub fn shared(&self) -> Written {
        self.shared_with(&Settings { layout: self.settings.layout, ..Settings::default() })
    }

    pub fn embedded(&self) -> Written {
        let mut written = self.shared_with(&self.share.embed);
        written.push((Name::Controls, self.share.embed.controls.name().into()));
        written
    }

    fn shared_with(&self, chosen: &Settings) -> Written {
        let mut written = self.address();
        written.retain(|&(name, _)| match name {
            Name::Moves => self.share.with_moves,
            _ => name != Name::Controls && !EMBED_CHOICES.contains(&name),
        });
        for name in EMBED_CHOICES {
            let is_locked = name == Name::Analysis && self.shares_locked();
            let value =
                if is_locked { Some(Reveal::Locked.name().into()) } else { chosen.get(name) };
            written.extend(value.map(|value| (name, value)));
        }
        written
    }
}
