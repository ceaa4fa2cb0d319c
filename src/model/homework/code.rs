//! Hand-in codes. Every release reads those of every earlier one, so nothing about a version may
//! change, not even the order of a type's fields. docs/reference.md gives the formats.

use data_encoding::BASE32_NOPAD_VISUAL as BASE32;
use serde::{Deserialize, Serialize};

use super::{Checksum, Set, Task, TaskId, task::checksum};
use crate::{
    engine::{Game, Rules},
    model::{
        question::FirstTry,
        settings::{Choice, Seed, SetNumber, TaskClass, Value, free_text},
        text::{Message, one_line},
    },
};

pub const PREFIX: &str = "KLS";
pub const VERSION: u8 = 2;
pub const GROUP: usize = 5;
/// So many letters are five bytes, which hold the length of a code.
pub const OPENING: usize = 8;
const LONGEST_NAME: usize = 40;
/// More than forty games of 200 moves need.
const LONGEST_PAYLOAD: u16 = 17_000;

/// Which task, set or lesson a hand-in is of.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum WorkId {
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

impl WorkId {
    pub fn of_set(set: &Set) -> Self {
        let places = [
            set.level.number(),
            set.repeats.number(),
            set.rules.ending.number(),
            set.kind.number(),
        ];

        Self::Set {
            seed: set.seed.0.clone(),
            game: Some(set.rules.game).filter(|&game| game != Game::default()).write(),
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
        let game = if game.is_empty() { Game::default() } else { Game::read(game).ok()? };
        Some(Set {
            seed: Seed::read(seed).ok()?,
            rules: Rules::new(game, choice(choices >> 4 & 3)?),
            level: choice(choices & 3)?,
            kind: choice(choices >> 6)?,
            number: SetNumber::read(&number.to_string()).ok()?,
            repeats: choice(choices >> 2 & 3)?,
        })
    }
}

/// What tells apart hand-ins of the same work. A code of version 1 has the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Envelope {
    /// Of a task's title.
    pub title: Option<Checksum>,
    pub class: String,
    /// Drawn at random, to tell two pupils of one name apart.
    pub pupil: Checksum,
}

impl Envelope {
    /// With no pupil yet.
    pub fn of_task(task: &Task) -> Self {
        Self { title: Some(task.title_checksum()), ..Self::of_class(&task.class) }
    }

    /// For a set or a lesson.
    pub fn of_class(class: &Option<TaskClass>) -> Self {
        Self { class: class.write(), ..Self::default() }
    }
}

/// One pupil's finished work: all that a code holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HandIn {
    pub work: WorkId,
    pub name: String,
    /// How many times the pupil started the whole work.
    pub attempt: usize,
    pub tries: Vec<FirstTry>,
    pub envelope: Envelope,
}

/// Each number of a try is doubled, and the last of each try has 1 added.
type Answers = (WorkId, String, u32, Vec<u32>);

impl HandIn {
    pub fn read_name(typed: &str) -> Result<String, Message> {
        free_text(&one_line(typed), LONGEST_NAME)
    }

    /// In groups, for people to read and copy.
    pub fn code(&self) -> String {
        let letters: Vec<char> = self.letters().chars().collect();
        let groups = letters.chunks(GROUP).map(String::from_iter);
        groups.fold(format!("{PREFIX}{VERSION}"), |code, group| code + "-" + &group)
    }

    /// Without dashes, for links and storage.
    pub fn short_code(&self) -> String {
        format!("{PREFIX}{VERSION}{}", self.letters())
    }

    /// Reads exactly what [`Self::short_code`] wrote.
    pub fn of_short_code(code: &str) -> Option<Self> {
        let letters = code.strip_prefix(PREFIX)?.as_bytes().get(1..)?;
        Self::read(letters).filter(|_| length(letters) == Some(letters.len()))
    }

    /// Reads the capitals that follow a code's version, and any after them. The checksum says
    /// which version they are.
    pub(super) fn read(letters: &[u8]) -> Option<Self> {
        let bytes = BASE32.decode(letters.get(..length(letters)?)?).ok()?;
        let (payload, sum): (&[u8], Checksum) = postcard::from_bytes(&bytes).ok()?;
        let ((work, name, attempt, numbers), envelope): (Answers, Envelope) =
            if sum == versioned_checksum(payload) {
                postcard::from_bytes(payload).ok()?
            } else if sum == checksum(payload) {
                (postcard::from_bytes(payload).ok()?, Envelope::default())
            } else {
                return None;
            };
        let halved =
            |one: &[u32]| FirstTry(one.iter().map(|&number| number as usize / 2).collect());
        Some(Self {
            work,
            name: Self::read_name(&name).ok()?,
            attempt: attempt as usize,
            tries: numbers.split_inclusive(|number| number % 2 == 1).map(halved).collect(),
            envelope: Envelope { class: TaskClass::read(&envelope.class).ok()?.0, ..envelope },
        })
    }

    fn letters(&self) -> String {
        let numbers = self.tries.iter().flat_map(|FirstTry(numbers)| {
            let doubled = numbers.iter().map(|&number| (number as u32).saturating_mul(2));
            doubled.zip(1..).map(|(number, place)| number | u32::from(place == numbers.len()))
        });
        let answers: Answers =
            (self.work.clone(), self.name.clone(), self.attempt as u32, numbers.collect());
        let payload = postcard::to_allocvec(&(answers, &self.envelope)).unwrap_or_default();
        let sealed = (&payload, versioned_checksum(&payload));
        BASE32.encode(&postcard::to_allocvec(&sealed).unwrap_or_default())
    }
}

/// How many letters follow the version in a code whose letters begin with these.
pub fn length(letters: &[u8]) -> Option<usize> {
    let opening = BASE32.decode(letters.get(..OPENING)?).ok()?;
    let (payload, rest) = postcard::take_from_bytes::<u16>(&opening).ok()?;
    let bytes = opening.len() - rest.len() + usize::from(payload) + size_of::<Checksum>();
    (payload <= LONGEST_PAYLOAD).then(|| BASE32.encode_len(bytes))
}

fn versioned_checksum(payload: &[u8]) -> Checksum {
    checksum(&[&[VERSION], payload].concat())
}
