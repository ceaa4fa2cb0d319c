//! The names of puzzles. Links depend on them, so the ladder's numbers never change.

use strum::{IntoStaticStr, VariantArray};
use time::{Date, Month};

use super::Value;
use crate::{
    engine::notation::text::{excerpt, small_number, tidy},
    model::text::{Message, message},
};

/// Eight puzzles about one idea. They are listed in the order of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Chapter {
    OneRow,
    Copying,
    IdleRows,
    Cancelling,
    ThreeRows,
    Ring,
    LongBoards,
    OtherGames,
}

impl Chapter {
    pub const LENGTH: usize = 8;

    pub fn title(self) -> Message {
        message!(puzzle_chapter, chapter = <&str>::from(self))
    }

    pub fn rungs(self) -> impl Iterator<Item = Rung> {
        (1..=Self::LENGTH).map(move |within| Rung(self as usize * Self::LENGTH + within))
    }
}

/// The number of a puzzle on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung(usize);

impl Rung {
    pub const LAST: usize = Chapter::VARIANTS.len() * Chapter::LENGTH;

    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::LAST).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn chapter(self) -> Chapter {
        Chapter::VARIANTS[(self.0 - 1) / Chapter::LENGTH]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleName {
    Rung(Rung),
    Today,
    Day(Date),
}

impl PuzzleName {
    pub fn rung(self) -> Option<Rung> {
        if let Self::Rung(rung) = self { Some(rung) } else { None }
    }
}

impl Value for PuzzleName {
    fn read(written: &str) -> Result<Self, Message> {
        let (name, text) = (tidy(written), excerpt(written));
        let numbers: Option<Vec<usize>> = name.split(['-', '/']).map(small_number).collect();
        match numbers.as_deref() {
            _ if name == "today" => Ok(Self::Today),
            Some(&[number]) => Rung::new(number).map(Self::Rung).ok_or(message!(
                error_no_such_puzzle,
                text,
                last = Rung::LAST
            )),
            Some(&[year @ 1000..=9999, month, day]) => {
                date(year, month, day).map(Self::Day).ok_or(message!(error_no_such_day, text))
            }
            _ => Err(message!(error_not_a_puzzle, text, last = Rung::LAST)),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Rung(rung) => rung.0.to_string(),
            Self::Today => "today".into(),
            Self::Day(date) => {
                format!("{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day())
            }
        }
    }
}

/// `None` if the calendar has no such day.
pub fn date(year: usize, month: usize, day: usize) -> Option<Date> {
    let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
    Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok()
}
