//! The letters of a code, among all that wrapping, quoting and chat programs put between them.

use std::ops::Range;

use super::{
    HandIn,
    code::{OPENING, length},
};
use crate::engine::{Budget, notation::text::plain};

/// No more than this many characters stand between two groups of one code.
const WIDEST_GAP: usize = 12;
/// A longer code was not copied by hand.
const MOST_COPIED: usize = 200;
/// In each, any letter may be misread as any other.
const LOOK_ALIKES: [&[u8]; 8] = [b"2Z", b"5S", b"6G", b"UV", b"1IL", b"0ODQ", b"7T", b"9GQ"];

#[derive(Clone, Copy, PartialEq)]
pub enum CharacterClass {
    /// A capital or a digit.
    Letter(u8),
    Dash,
    /// A space, or what email and Markdown add.
    Filler,
    Other,
}

impl CharacterClass {
    pub fn of(c: char) -> Self {
        match plain(c) {
            Some(c) if c.is_ascii_alphanumeric() => Self::Letter(c.to_ascii_uppercase() as u8),
            Some('-') => Self::Dash,
            None | Some(' ' | '>' | '=' | '\\' | '*' | '_' | '\u{ad}') => Self::Filler,
            Some(_) => Self::Other,
        }
    }

    pub fn letter(self) -> Option<u8> {
        if let Self::Letter(letter) = self { Some(letter) } else { None }
    }
}

/// Each letter that the text begins with, and where it ends.
pub fn letters(text: &str) -> impl Iterator<Item = (u8, usize)> {
    let signs = text.char_indices().map(|(at, c)| (CharacterClass::of(c), at + c.len_utf8()));
    signs
        .take_while(|&(sign, _)| sign != CharacterClass::Other)
        .filter_map(|(sign, end)| Some((sign.letter()?, end)))
}

/// A run of letters.
pub struct Word<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    pub follows_dash: bool,
}

impl Word<'_> {
    pub fn length(&self) -> usize {
        self.text.chars().count()
    }

    pub fn is_in_capitals(&self) -> bool {
        !self.text.contains(char::is_lowercase)
    }

    pub fn has_digit(&self) -> bool {
        self.text.contains(char::is_numeric)
    }
}

/// The words that a text begins with, up to the first wide gap.
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let is_letter = |c| CharacterClass::of(c).letter().is_some();
    let mut at = 0;
    std::iter::from_fn(move || {
        let (gap, _) = text[at..].char_indices().take(WIDEST_GAP).find(|&(_, c)| is_letter(c))?;
        let follows_dash =
            text[at..at + gap].contains(|c| CharacterClass::of(c) == CharacterClass::Dash);
        let start = at + gap;
        at = text[start..].find(|c| !is_letter(c)).map_or(text.len(), |end| start + end);
        Some(Word { text: &text[start..at], span: start..at, follows_dash })
    })
}

/// The code whose letters the text begins with, and where it ends.
pub fn read(text: &str, budget: &mut Budget) -> Option<(HandIn, usize)> {
    let opening: Vec<u8> = letters(text).take(OPENING).map(|(letter, _)| letter).collect();
    let (letters, ends): (Vec<u8>, Vec<usize>) = letters(text).take(length(&opening)?).unzip();
    budget.spend(letters.len() as u64 / 4);
    Some((HandIn::read(&letters)?, *ends.last()?))
}

/// The same, where one letter was taken for its look-alike. The checksum finds which.
pub fn mend(text: &str, budget: &mut Budget) -> Option<(HandIn, usize)> {
    let (letters, ends): (Vec<u8>, Vec<usize>) = letters(text).take(MOST_COPIED).unzip();
    budget.spend(4 * letters.len() as u64);
    letters.iter().enumerate().find_map(|(index, letter)| {
        let others = LOOK_ALIKES.into_iter().filter(|alike| alike.contains(letter)).flatten();
        others.filter(|&other| other != letter).find_map(|&other| {
            let mended = [&letters[..index], &[other], &letters[index + 1..]].concat();
            Some((HandIn::read(&mended)?, ends[length(&mended)? - 1]))
        })
    })
}
