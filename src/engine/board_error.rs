use std::{error::Error, fmt};

use super::{
    limits::{MAX_PLACES, MIN_PLACES, SMALLEST_DEAL},
    notation::text::HUGE,
};

/// Why a board cannot be made. Texts are shortened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not in any of the notations.
    Unreadable(String),
    /// This stands where a whole number belongs.
    NotANumber(String),
    /// A ring or a deal was given more than one number.
    SeveralSizes,
    /// The board would have this many places, which is too few or too many.
    Size(usize),
    /// A row has no skittles.
    EmptyRow,
    /// A deal of this many places was asked for, which is too few.
    SmallDeal(usize),
    /// A deal is drawn from a seed, and there is none here.
    NoSeed,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(text) => {
                write!(
                    f,
                    "“{text}” is not a board. Write one like ring-17, rows-6-4-9 or ooxoooox."
                )
            }
            Self::NotANumber(text) if text.is_empty() => f.write_str("A number is missing."),
            Self::NotANumber(text) => write!(f, "“{text}” is not a whole number."),
            Self::SeveralSizes => f.write_str("A ring or a deal takes one number, like ring-17."),
            Self::Size(size) => {
                write!(f, "A board has {MIN_PLACES} to {MAX_PLACES} places, ")?;
                match size {
                    HUGE.. => f.write_str("and this one would have far more."),
                    _ => write!(f, "and this one would have {size}."),
                }
            }
            Self::EmptyRow => f.write_str("A row needs at least 1 skittle."),
            Self::SmallDeal(size) => {
                write!(f, "A deal needs at least {SMALLEST_DEAL} places, not {size}.")
            }
            Self::NoSeed => f.write_str("A deal needs a seed. Give the board as a picture."),
        }
    }
}

impl Error for BoardError {}
