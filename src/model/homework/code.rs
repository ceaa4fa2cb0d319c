//! Hand-in codes. Every release reads those of every earlier one, so nothing about version 1 may
//! change, not even the order of a type's fields. docs/reference.md gives the format.

use data_encoding::BASE32_NOPAD_VISUAL as BASE32;
use serde::{Deserialize, Serialize};

use super::{Set, TaskId, task::checksum};
use crate::{
    engine::Rules,
    model::{
        question::FirstTry,
        settings::{Choice, Query, Seed, Setting, Value, free_text},
        text::{Message, message},
    },
};

pub const PREFIX: &str = "KLS";
pub const VERSION: char = '1';
pub const GROUP: usize = 5;
const LONGEST_NAME: usize = 40;

/// What was answered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Work {
    Task(TaskId),
    /// The level, kind, repeats and ending are each a place in a list of choices, in two bits, but
    /// three for the kind. The game is its name, or empty for the default.
    Set {
        seed: String,
        game: String,
        number: u64,
        choices: u16,
    },
    /// Its answers are only marks, 1 for right, since a lesson's questions differ from pupil to pupil.
    Lesson(String),
}

impl Work {
    pub fn of_set(set: &Set) -> Self {
        let places = [
            set.level.number(),
            set.repeats.number(),
            set.rules.ending.number(),
            set.kind.number(),
        ];
        let game = Query::default().with(&set.rules.game);
        Self::Set {
            seed: set.seed.0.clone(),
            game: game.text(Setting::Game).unwrap_or_default().into(),
            number: set.number.0,
            choices: places.iter().rev().fold(0, |bits, &place| bits << 2 | (place as u16 - 1)),
        }
    }

    /// A set can be made again from its code alone.
    pub fn set(&self) -> Option<Set> {
        fn choice<T: Choice>(place: u16) -> Option<T> {
            T::VARIANTS.get(usize::from(place)).copied()
        }
        let Self::Set { seed, game, number, choices } = self else { return None };
        let query =
            Query::from_iter([(Setting::Game, game.clone()), (Setting::Set, number.to_string())]);
        Some(Set {
            seed: Seed::read(seed).ok()?,
            rules: Rules::new(query.read().ok()?, choice(choices >> 4 & 3)?),
            level: choice(choices & 3)?,
            kind: choice(choices >> 6)?,
            number: query.read().ok()?,
            repeats: choice(choices >> 2 & 3)?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandIn {
    pub work: Work,
    pub name: String,
    pub attempt: usize,
    pub tries: Vec<FirstTry>,
}

/// Each number of a try is doubled, and the last of each try has 1 added.
type Payload = (Work, String, u32, Vec<u32>);

/// Why something that looks like a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Mistyped,
    NoStart,
    NewerVersion,
}

impl Fault {
    pub fn message(self) -> Message {
        match self {
            Self::Mistyped => message!(fault_mistyped),
            Self::NoStart => message!(fault_no_start, start = format!("{PREFIX}{VERSION}")),
            Self::NewerVersion => message!(fault_newer),
        }
    }
}

impl HandIn {
    /// A name as it was typed, on one line and with single spaces.
    pub fn read_name(typed: &str) -> Result<String, Message> {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
        free_text(
            &words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "),
            LONGEST_NAME,
        )
    }

    pub fn code(&self) -> String {
        let numbers = self.tries.iter().flat_map(|FirstTry(numbers)| {
            let doubled = numbers.iter().map(|&number| (number as u32).saturating_mul(2));
            doubled.zip(1..).map(|(number, place)| number | u32::from(place == numbers.len()))
        });
        let payload: Payload =
            (self.work.clone(), self.name.clone(), self.attempt as u32, numbers.collect());
        let payload = postcard::to_allocvec(&payload).unwrap_or_default();
        let bytes = postcard::to_allocvec(&(&payload, checksum(&payload))).unwrap_or_default();
        let letters: Vec<char> = BASE32.encode(&bytes).chars().collect();
        let groups = letters.chunks(GROUP).map(String::from_iter);
        groups.fold(format!("{PREFIX}{VERSION}"), |code, group| code + "-" + &group)
    }

    /// Reads the capitals that follow a code's version, and returns how many of them were the code.
    pub(super) fn read(letters: &[u8]) -> Option<(Self, usize)> {
        // Eight letters are five bytes, which hold the length.
        let start = BASE32.decode(letters.get(..8)?).ok()?;
        let (length, rest) = postcard::take_from_bytes::<u16>(&start).ok()?;
        let used = BASE32.encode_len(start.len() - rest.len() + usize::from(length) + 3);
        let bytes = BASE32.decode(letters.get(..used)?).ok()?;
        let (payload, sum): (&[u8], [u8; 3]) = postcard::from_bytes(&bytes).ok()?;
        let (work, name, attempt, numbers): Payload =
            postcard::from_bytes(payload).ok().filter(|_| sum == checksum(payload))?;
        let halved =
            |one: &[u32]| FirstTry(one.iter().map(|&number| number as usize / 2).collect());
        let tries = numbers.split_inclusive(|number| number % 2 == 1).map(halved).collect();
        Some((
            Self { work, name: Self::read_name(&name).ok()?, attempt: attempt as usize, tries },
            used,
        ))
    }
}
