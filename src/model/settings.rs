//! One parser for the query, the element's attributes and the controls on screen.

use super::choices::*;
use crate::engine::{
    Board, BoardError, BoardSpec, Rules,
    notation::text::{excerpt, tidy},
};

const LONGEST_TEXT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Board,
    Moves,
    First,
    Opponent,
    Seed,
    Game,
    Ending,
    Pace,
    Theme,
}

impl Name {
    /// In the order in which links list them.
    pub const ALL: &[(Self, &str)] = &[
        (Self::Board, "board"),
        (Self::Moves, "moves"),
        (Self::First, "first"),
        (Self::Opponent, "opponent"),
        (Self::Seed, "seed"),
        (Self::Game, "game"),
        (Self::Ending, "ending"),
        (Self::Pace, "pace"),
        (Self::Theme, "theme"),
    ];

    pub fn read(text: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, known)| known.eq_ignore_ascii_case(text)).map(|&(name, _)| name)
    }

    pub fn text(self) -> &'static str {
        Self::ALL.iter().find(|(name, _)| *name == self).map_or("", |(_, text)| text)
    }

    pub fn starts_afresh(self) -> bool {
        matches!(
            self,
            Self::Board | Self::Moves | Self::First | Self::Seed | Self::Game | Self::Ending
        )
    }

    /// Whether every link that we write has it, so that the link always plays the same game.
    pub fn pins_the_game(self) -> bool {
        self.starts_afresh() || self == Self::Opponent
    }
}

/// Settings as they were written. Where a name comes twice, the last one counts.
pub type Written = Vec<(Name, String)>;

pub fn lookup(written: &[(Name, String)], wanted: Name) -> Option<&str> {
    written.iter().rfind(|(name, _)| *name == wanted).map(|(_, value)| value.as_str())
}

/// A value that could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub setting: Name,
    pub message: String,
}

impl Problem {
    pub fn new(setting: Name, cause: &str) -> Self {
        Self {
            setting,
            message: format!("Could not use the setting “{}”. {cause}", setting.text()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub board: Option<BoardSpec>,
    /// Tidied, but checked only when played out on the board.
    pub moves: String,
    pub first: First,
    pub opponent: Opponent,
    pub seed: Option<String>,
    pub rules: Rules,
    pub pace: Pace,
    pub theme: Theme,
}

/// Both borrows of the table from names to choices.
macro_rules! slot {
    ($settings:ident, $name:ident, $($borrow:tt)+) => {
        Some(match $name {
            Name::First => $($borrow)+ $settings.first,
            Name::Opponent => $($borrow)+ $settings.opponent,
            Name::Game => $($borrow)+ $settings.rules.game,
            Name::Ending => $($borrow)+ $settings.rules.ending,
            Name::Pace => $($borrow)+ $settings.pace,
            Name::Theme => $($borrow)+ $settings.theme,
            _ => return None,
        })
    };
}

impl Settings {
    pub fn board_or_default(&self) -> BoardSpec {
        self.board.unwrap_or(BoardSpec::Ring(Board::nearest_ring(17)))
    }

    pub fn slot(&self, name: Name) -> Option<&dyn Slot> {
        slot!(self, name, &)
    }

    fn slot_mut(&mut self, name: Name) -> Option<&mut dyn Slot> {
        slot!(self, name, &mut)
    }

    /// An empty value means the default. A bad one leaves the default too.
    pub fn set(&mut self, name: Name, value: &str) -> Result<(), Problem> {
        let result = self.read(name, value).map_err(|cause| Problem::new(name, &cause));
        if result.is_err() {
            self.read(name, "").ok();
        }
        result
    }

    fn read(&mut self, name: Name, value: &str) -> Result<(), String> {
        let given = Some(value).filter(|value| !value.trim().is_empty());
        match name {
            Name::Board => {
                self.board =
                    given.map(str::parse).transpose().map_err(|e: BoardError| e.to_string())?;
            }
            Name::Moves => self.moves = tidy(value),
            Name::Seed => self.seed = free_text(value)?,
            _ => {
                if let Some(slot) = self.slot_mut(name) {
                    slot.choose(given.map_or(Ok(0), |value| find(slot.names(), value))?);
                }
            }
        }
        Ok(())
    }

    /// The value as a link writes it, or `None` if it is the default.
    pub fn get(&self, name: Name) -> Option<String> {
        let slot = self.slot(name).filter(|slot| slot.chosen() > 0)?;
        Some(slot.names()[slot.chosen()].0.into())
    }
}

pub fn free_text(value: &str) -> Result<Option<String>, String> {
    match value.chars().count() {
        0 => Ok(None),
        1..=LONGEST_TEXT => Ok(Some(value.into())),
        length => Err(format!("It has {length} characters, and the most is {LONGEST_TEXT}.")),
    }
}

/// The index of a named value.
pub fn find(names: Names, value: &str) -> Result<usize, String> {
    let tidy = tidy(value);
    names.iter().position(|(name, _)| *name == tidy).ok_or_else(|| {
        let names: Vec<String> = names.iter().map(|(name, _)| (*name).into()).collect();
        format!("“{}” is not one of {}.", excerpt(value), super::words::list(&names))
    })
}
