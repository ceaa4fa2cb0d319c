//! The settings that take notation, a number or text.

use super::{Value, value::CLOSING_MARKS};
use crate::{
    engine::{
        Board, BoardSpec,
        notation::{
            moves::split_list,
            text::{excerpt, grouped_number, tidy},
        },
        octal::MOST_VALUES,
    },
    model::text::{Language, Message, message, one_line},
};

const LONGEST_ADDRESS: usize = 2000;
const LONGEST_LIST: usize = 10_000;

/// Each is a name, what tidies the text, the most characters, and whether it is free text.
macro_rules! texts {
    ($($(#[$doc:meta])* $Name:ident: $tidy:expr, $most:expr, $is_free:literal;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $Name(pub String);

        impl Value for $Name {
            const IS_FREE_TEXT: bool = $is_free;

            fn read(text: &str) -> Result<Self, Message> {
                free_text(&$tidy(text), $most).map(Self)
            }

            fn write(&self) -> String {
                self.0.clone()
            }

            fn is_blank(text: &str) -> bool {
                $tidy(text).is_empty()
            }
        }
    )+};
}

texts! {
    /// The text that deals, sets and replies are drawn from. Every character counts, spaces included.
    Seed: str::to_owned, 200, true;
    /// The board's name for screen readers.
    Label: str::trim, 200, true;
    TaskTitle: one_line, 100, true;
    /// Whom the work is set to.
    TaskClass: one_line, 40, true;
    /// The questions of a task. They are read when the task is opened.
    TaskText: str::trim, usize::MAX, false;
    /// A code as a link brings it. The mark book reads it.
    HandInCode: str::trim, usize::MAX, false;
    /// Moves as a link writes them. They are checked only when they are played on a board.
    MoveList: tidy_list, usize::MAX, false;
}

/// A list may come as a program would print it, or at the end of a sentence.
fn tidy_list(text: &str) -> String {
    tidy(&text.replace(['[', ']', '"', '\''], " ")).trim_end_matches(CLOSING_MARKS).into()
}

/// The items of a list that is short enough to be meant.
pub(super) fn items(text: &str) -> Result<Vec<String>, Message> {
    Ok(split_list(&tidy_list(&free_text(text, LONGEST_LIST)?)).map(Into::into).collect())
}

pub fn free_text(text: &str, most: usize) -> Result<String, Message> {
    let length = text.chars().count();
    if length <= most { Ok(text.into()) } else { Err(message!(error_long_text, length, most)) }
}

/// Each is a name, and the least and the most that it may be.
macro_rules! numbers {
    ($($(#[$doc:meta])* $Name:ident: $least:expr, $most:expr;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $Name(pub u64);

        impl $Name {
            pub const LEAST: u64 = $least;
            pub const MOST: u64 = $most;
        }

        impl Value for $Name {
            fn read(text: &str) -> Result<Self, Message> {
                let (least, most) = (Self::LEAST, Self::MOST);
                let number = grouped_number(&tidy(text)).filter(|it| (least..=most).contains(it));
                number.map(Self).ok_or_else(|| message!(error_not_in_range, text = excerpt(text), least, most))
            }

            fn write(&self) -> String {
                self.0.to_string()
            }
        }
    )+};
}

numbers! {
    /// Which set of ten questions, of those that a seed gives.
    SetNumber: 1, 1_000_000;
    /// The length that is looked up in the table. JavaScript holds every such number exactly.
    Length: 0, (1 << 53) - 1;
    /// How many moves of a replay are shown.
    StepNumber: 0, Board::MAX_PLACES as u64;
    /// How many values of an octal game are wanted.
    Count: 1, MOST_VALUES as u64;
}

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

/// Boards, with commas between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardList(pub Vec<Board>);

impl Value for BoardList {
    fn read(text: &str) -> Result<Self, Message> {
        items(text)?.iter().map(|item| Board::read(item)).collect::<Result<_, _>>().map(Self)
    }

    fn write(&self) -> String {
        self.0.iter().map(Value::write).collect::<Vec<_>>().join(",")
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

/// The public page that Send links to.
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
