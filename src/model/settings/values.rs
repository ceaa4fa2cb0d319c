//! The settings that take notation, a number or free text.

use super::{Value, value::CLOSING_MARKS};
use crate::{
    engine::{
        Board, BoardSpec,
        notation::text::{excerpt, grouped_number, tidy},
        octal::MOST_VALUES,
    },
    model::text::{Language, Message, message, one_line},
};

const LONGEST_TEXT: usize = 200;
const LONGEST_ADDRESS: usize = 2000;

impl Value for BoardSpec {
    fn read(text: &str) -> Result<Self, Message> {
        Ok(text.parse()?)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for Board {
    fn read(text: &str) -> Result<Self, Message> {
        Ok(text.parse()?)
    }

    fn write(&self) -> String {
        BoardSpec::shortest(*self).to_string()
    }
}

impl Value for Language {
    /// A language that we lack is no mistake.
    fn read(text: &str) -> Result<Self, Message> {
        Ok(Self::find(text).unwrap_or_default())
    }

    fn write(&self) -> String {
        self.code().into()
    }
}

/// Moves as a link writes them. They are checked only when they are played on a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveList(pub String);

impl Value for MoveList {
    fn read(text: &str) -> Result<Self, Message> {
        // A list may come as a program would print it, or at the end of a sentence.
        let list = tidy(&text.replace(['[', ']', '"', '\''], " "));
        Ok(Self(list.trim_end_matches(CLOSING_MARKS).into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// The text that deals, sets and replies are drawn from. Every character counts, spaces included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seed(pub String);

impl Value for Seed {
    const IS_FREE_TEXT: bool = true;

    fn read(text: &str) -> Result<Self, Message> {
        free_text(text, LONGEST_TEXT).map(Self)
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    fn is_blank(text: &str) -> bool {
        text.is_empty()
    }
}

/// The board's name for screen readers.
#[derive(Clone, Debug, PartialEq)]
pub struct Label(pub String);

impl Value for Label {
    const IS_FREE_TEXT: bool = true;

    fn read(text: &str) -> Result<Self, Message> {
        free_text(text.trim(), LONGEST_TEXT).map(Self)
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// The public page that Share links to.
#[derive(Clone, Debug, PartialEq)]
pub struct ShareUrl(pub String);

impl Value for ShareUrl {
    const IS_FREE_TEXT: bool = true;

    /// Anything but http and https could run code in whoever follows a shared link.
    fn read(text: &str) -> Result<Self, Message> {
        let address = text.trim().split('#').next().unwrap_or("");
        let is_on_the_web = address.split_once("://").is_some_and(|(scheme, rest)| {
            matches!(scheme.to_ascii_lowercase().as_str(), "http" | "https") && !rest.is_empty()
        });
        if !is_on_the_web {
            return Err(message!(error_not_an_address, text = excerpt(text)));
        }
        if address.len() > LONGEST_ADDRESS {
            return Err(message!(error_long_address, most = LONGEST_ADDRESS));
        }
        Ok(Self(address.into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// Which set of ten questions, of those that a seed gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetNumber(pub u64);

impl SetNumber {
    const LAST: u64 = 1_000_000;

    pub fn next(self) -> Self {
        Self(self.0 % Self::LAST + 1)
    }
}

impl Default for SetNumber {
    fn default() -> Self {
        Self(1)
    }
}

impl Value for SetNumber {
    fn read(text: &str) -> Result<Self, Message> {
        number(text, 1, Self::LAST).map(Self)
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

/// The length that is looked up in the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub u64);

impl Length {
    /// The largest whole number that JavaScript holds exactly.
    pub const LONGEST: u64 = (1 << 53) - 1;
}

impl Value for Length {
    fn read(text: &str) -> Result<Self, Message> {
        number(text, 0, Self::LONGEST).map(Self)
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

/// How many values of an octal game are wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count(pub usize);

impl Value for Count {
    fn read(text: &str) -> Result<Self, Message> {
        number(text, 1, MOST_VALUES as u64).map(|count| Self(count as usize))
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

fn number(text: &str, least: u64, most: u64) -> Result<u64, Message> {
    let number = grouped_number(&tidy(text)).filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| message!(error_not_in_range, text = excerpt(text), least, most))
}

pub fn free_text(text: &str, most: usize) -> Result<String, Message> {
    let length = text.chars().count();
    if length <= most { Ok(text.into()) } else { Err(message!(error_long_text, length, most)) }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaskTitle(pub String);

impl Value for TaskTitle {
    const IS_FREE_TEXT: bool = true;

    fn read(text: &str) -> Result<Self, Message> {
        free_text(&one_line(text), 100).map(Self)
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    fn is_blank(text: &str) -> bool {
        one_line(text).is_empty()
    }
}

/// Whom the work is set to.
#[derive(Clone, Debug, PartialEq)]
pub struct TaskClass(pub String);

impl Value for TaskClass {
    const IS_FREE_TEXT: bool = true;

    fn read(text: &str) -> Result<Self, Message> {
        free_text(&one_line(text), 40).map(Self)
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    fn is_blank(text: &str) -> bool {
        one_line(text).is_empty()
    }
}

/// The questions of a task. They are read when the task is opened.
#[derive(Clone, Debug, PartialEq)]
pub struct TaskText(pub String);

impl Value for TaskText {
    fn read(text: &str) -> Result<Self, Message> {
        Ok(Self(text.into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// A code as a link brings it. The mark book reads it.
#[derive(Clone, Debug, PartialEq)]
pub struct HandInCode(pub String);

impl Value for HandInCode {
    fn read(text: &str) -> Result<Self, Message> {
        Ok(Self(text.into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}
