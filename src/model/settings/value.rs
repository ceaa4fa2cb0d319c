//! How the value of a setting is read and written.

use strum::VariantArray;

use crate::{
    engine::notation::text::{excerpt, tidy},
    model::text::{Message, message},
};

/// The sentence around a link may leave these on its last value.
pub const CLOSING_MARKS: [char; 24] = [
    '.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '”', '’', '»', '…', '。', '*',
    '_', '`', '“', '\u{60c}', '\u{61b}', '\u{61f}',
];

/// A type that a setting can have.
pub trait Value: Sized {
    /// Every character counts, so nothing is ever mended.
    const IS_FREE_TEXT: bool = false;

    /// Reads text that is not blank, or names the cause.
    fn read(text: &str) -> Result<Self, Message>;

    fn write(&self) -> String;

    /// Whether this text stands for the default.
    fn is_blank(text: &str) -> bool {
        text.trim().is_empty()
    }

    /// Reads it as it is, or else without some closing marks.
    fn read_mended(text: &str) -> Result<Self, Message> {
        let shorter =
            std::iter::successors(Some(text), |it| it.trim_end().strip_suffix(CLOSING_MARKS));
        let mut mended = shorter.skip(1).take(if Self::IS_FREE_TEXT { 0 } else { 6 });
        Self::read(text).or_else(|cause| mended.find_map(|it| Self::read(it).ok()).ok_or(cause))
    }
}

/// A setting that may be left out.
impl<T: Value> Value for Option<T> {
    const IS_FREE_TEXT: bool = T::IS_FREE_TEXT;

    fn read(text: &str) -> Result<Self, Message> {
        T::read(text).map(Some)
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn is_blank(text: &str) -> bool {
        T::is_blank(text)
    }
}

/// One of a few named values.
pub trait Choice: Copy + PartialEq + VariantArray + Into<&'static str> {
    /// As a menu shows it.
    fn label(self) -> Message;

    /// As a link writes it.
    fn name(self) -> &'static str {
        self.into()
    }

    /// Another spelling that links may use.
    fn other_name(self) -> Option<&'static str> {
        None
    }

    /// Its place among the choices, from 1.
    fn number(self) -> usize {
        Self::VARIANTS.iter().take_while(|&&choice| choice != self).count() + 1
    }
}

impl<T: Choice> Value for T {
    fn read(text: &str) -> Result<Self, Message> {
        one_of(text, T::VARIANTS, T::name, T::other_name)
    }

    fn write(&self) -> String {
        self.name().into()
    }
}

/// The one of `all` that the text names, or a message that lists their names.
pub fn one_of<T: Copy>(
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
    other_name: fn(T) -> Option<&'static str>,
) -> Result<T, Message> {
    let wanted = letters(text);
    let is_meant = |&choice: &T| {
        [Some(name(choice)), other_name(choice)]
            .into_iter()
            .flatten()
            .any(|it| letters(it) == wanted)
    };
    all.iter().copied().find(is_meant).ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        message!(error_not_one_of, text = excerpt(text), names)
    })
}

/// A name without its case, accent, spaces and punctuation, so that `Dawson’s Kayles` is one.
/// Around a digit they may mean something, and stay.
pub fn letters(text: &str) -> String {
    let text = tidy(text).to_lowercase().replace('è', "e");
    let has_digits = text.contains(char::is_numeric);
    text.chars().filter(|c| has_digits || c.is_alphabetic()).collect()
}
