//! One parser for the query, the element's attributes and the controls on screen.

use super::{choices::*, course::lessons::Lesson};
use crate::engine::{
    Board, BoardError, BoardSpec, Rules,
    notation::text::{excerpt, tidy, whole_number},
    octal::{Code, CodeError, MOST_VALUES},
};

const LONGEST_TEXT: usize = 200;
const LONGEST_ADDRESS: usize = 2000;
/// The largest whole number that JavaScript holds exactly.
pub const LONGEST_ROW: u64 = (1 << 53) - 1;
pub const LAST_SET: u64 = 1_000_000;

macro_rules! names {
    ($($variant:ident $text:literal),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Name { $($variant),+ }

        impl Name {
            /// In the order in which links list them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn text(self) -> &'static str {
                [$($text),+][self as usize]
            }
        }
    };
}

names! {
    Board "board", Moves "moves", First "first", Opponent "opponent", Seed "seed", Game "game",
    Ending "ending", View "view", Lesson "lesson", Level "level", Kind "kind", Set "set",
    Table "table", N "n", Code "code", Count "count", Analysis "analysis", Layout "layout", Pace "pace", Theme "theme",
    Controls "controls", Label "label", ShareUrl "share-url",
}

impl Name {
    pub fn read(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|name| name.text().eq_ignore_ascii_case(text))
    }

    /// Whether a person's own choice of it is kept for their next visit.
    pub fn is_preference(self) -> bool {
        matches!(self, Self::Opponent | Self::Layout | Self::Pace | Self::Theme)
    }

    /// The view that it means something in, if only one.
    pub fn view(self) -> Option<View> {
        match self {
            Self::Lesson => Some(View::Learn),
            Self::Level | Self::Kind | Self::Set => Some(View::Practice),
            Self::Table | Self::N | Self::Code | Self::Count => Some(View::Table),
            _ => None,
        }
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
    pub view: View,
    pub lesson: Option<Lesson>,
    pub level: Difficulty,
    pub kind: Kind,
    pub set: Option<u64>,
    pub chart: Chart,
    pub n: Option<u64>,
    pub code: Option<Code>,
    pub count: Option<u64>,
    pub analysis: Reveal,
    pub layout: Layout,
    pub controls: Controls,
    pub label: Option<String>,
    pub share_url: Option<String>,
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
            Name::View => $($borrow)+ $settings.view,
            Name::Level => $($borrow)+ $settings.level,
            Name::Kind => $($borrow)+ $settings.kind,
            Name::Table => $($borrow)+ $settings.chart,
            Name::Analysis => $($borrow)+ $settings.analysis,
            Name::Layout => $($borrow)+ $settings.layout,
            Name::Controls => $($borrow)+ $settings.controls,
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
            Name::Label => self.label = free_text(value.trim())?,
            Name::ShareUrl => self.share_url = given.map(web_address).transpose()?,
            Name::Code => {
                self.code =
                    given.map(str::parse).transpose().map_err(|e: CodeError| e.to_string())?
            }
            Name::Count => {
                self.count = given.map(|text| number(text, 1, MOST_VALUES as u64)).transpose()?
            }
            Name::Lesson => {
                self.lesson = given
                    .map(|name| find(Lesson::NAMES, name))
                    .transpose()?
                    .map(|index| Lesson::ALL[index]);
            }
            Name::Set => self.set = given.map(|text| number(text, 1, LAST_SET)).transpose()?,
            Name::N => self.n = given.map(|text| number(text, 0, LONGEST_ROW)).transpose()?,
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
        match name {
            Name::Lesson => self.lesson.map(|lesson| lesson.name().into()),
            Name::Label => self.label.clone(),
            Name::Code => self.code.as_ref().map(Code::to_string),
            Name::Count => self.count.map(|count| count.to_string()),
            Name::Set => self.set.map(|set| set.to_string()),
            Name::N => self.n.map(|n| n.to_string()),
            _ => self
                .slot(name)
                .filter(|slot| slot.chosen() > 0)
                .map(|slot| slot.chosen_name().into()),
        }
    }

    pub fn is_locked(&self) -> bool {
        self.analysis == Reveal::Locked
    }
}

pub fn number(text: &str, least: u64, most: u64) -> Result<u64, String> {
    let number = whole_number(&tidy(text)).filter(|number| (least..=most).contains(number));
    number
        .ok_or_else(|| format!("“{}” is not a whole number from {least} to {most}.", excerpt(text)))
}

/// Anything but http and https could run code in whoever follows a shared link.
fn web_address(text: &str) -> Result<String, String> {
    let address = text.trim().split('#').next().unwrap_or("");
    let has_scheme = |scheme: &str| {
        address.len() > scheme.len()
            && address.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    };
    if !has_scheme("https://") && !has_scheme("http://") {
        return Err(format!(
            "“{}” is not an address that starts with https:// or http://.",
            excerpt(text)
        ));
    }
    if address.len() > LONGEST_ADDRESS {
        return Err(format!("It is longer than {LONGEST_ADDRESS} characters."));
    }
    Ok(address.into())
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
    let tidy = tidy(value).replace('è', "e");
    names.iter().position(|(name, _)| *name == tidy).ok_or_else(|| {
        let names: Vec<String> = names.iter().map(|(name, _)| (*name).into()).collect();
        format!("“{}” is not one of {}.", excerpt(value), super::words::list(&names))
    })
}
