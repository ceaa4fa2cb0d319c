//! The settings that bring a game back.

use super::{
    app::App,
    choices::Choice,
    play::Play,
    settings::{Name, Written},
};

impl Play {
    /// Every setting that decides what is played.
    pub fn pinned(&self) -> Written {
        let record = self.record();
        let moves: Vec<String> = record.moves().iter().map(ToString::to_string).collect();
        vec![
            (Name::Board, record.notation()),
            (Name::Moves, moves.join(",")),
            (Name::First, record.first.name().into()),
            (Name::Opponent, self.opponent().name().into()),
            (Name::Seed, record.seed.clone()),
            (Name::Game, record.rules.game.name().into()),
            (Name::Ending, record.rules.ending.name().into()),
        ]
    }
}

impl App {
    /// What the address bar holds: the game, and whatever else is not at its default.
    pub fn address(&self) -> Written {
        let mut written = self.play.pinned();
        written.retain(|(_, value)| !value.is_empty());
        for &name in Name::ALL.iter().filter(|name| !name.pins_the_game()) {
            let value = match self.settings.slot(name) {
                // A link's choice stays, even the default. A person's own preference is not passed on.
                Some(slot) if name.is_preference() => {
                    self.linked.contains(&name).then(|| slot.chosen_name().into())
                }
                _ => self
                    .settings
                    .get(name)
                    .filter(|_| name.view().is_none_or(|view| view == self.view())),
            };
            written.extend(value.map(|value| (name, value)));
        }
        written
    }
}

/// Settings as a query, without the question mark.
pub fn query(written: &[(Name, String)]) -> String {
    let pairs: Vec<String> =
        written.iter().map(|(name, value)| format!("{}={}", name.text(), encode(value))).collect();
    pairs.join("&")
}

/// `page` may have a query of its own, as on sites that name pages by number.
pub fn link(page: &str, written: &[(Name, String)]) -> String {
    format!("{page}{}{}", if page.contains('?') { '&' } else { '?' }, query(written))
}

/// Percent-encodes all but letters, digits, dashes and commas. Chat programs drop a closing
/// full stop from a link, and read `_` and `*` as emphasis.
fn encode(value: &str) -> String {
    let mut encoded = String::new();
    for byte in value.bytes() {
        if byte.is_ascii_alphanumeric() || byte == b'-' || byte == b',' {
            encoded.push(byte.into());
        } else {
            encoded.push_str(&format!("%{byte:02X}"));
        }
    }
    encoded
}
