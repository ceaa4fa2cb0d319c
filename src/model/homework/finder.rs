//! Finds hand-in codes in a chat log, emails or a spreadsheet's column, a slice at a time.

use super::{
    HandIn,
    code::{GROUP, OPENING, PREFIX, VERSION},
    letters::{self, CharacterClass, Word, letters, words},
};
use crate::{
    engine::{Budget, MayWait},
    model::text::one_line,
};

pub const MOST_PASTED_BYTES: usize = 5_000_000;
/// This many groups in a row are taken for a code that has lost its start.
const TELLING_GROUPS: usize = 3;
/// Characters of the words before a damaged code that are shown with it.
const CONTEXT: usize = 32;
/// Characters of a damaged code, or of an address around it, that are looked at.
const REACH: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub enum Find {
    Code(HandIn),
    Damaged(Damaged),
}

/// Something that looks like a code, and cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Damaged {
    pub code: String,
    /// The words before it, which may say whose it is.
    pub before: String,
    /// It names a version that this release does not have.
    pub is_newer: bool,
}

/// How far the search through one text has got.
#[derive(Clone, Debug, Default)]
pub struct Finder {
    at: usize,
    /// Where the last find ended. What is left of a damaged code is no second one.
    found_up_to: usize,
}

impl Finder {
    /// Everything in a short text.
    pub fn all(text: &str) -> impl Iterator<Item = Find> {
        let mut finder = Self::default();
        std::iter::from_fn(move || Budget::unlimited(|budget| finder.next(text, budget)))
    }

    /// `None` at the end of the text.
    pub fn next(&mut self, text: &str, budget: &mut Budget) -> MayWait<Option<Find>> {
        while let Some(c) = text[self.at..].chars().next() {
            budget.check()?;
            budget.spend(u64::from(self.at.is_multiple_of(8)));
            let start = self.at;
            self.at += c.len_utf8();
            let CharacterClass::Letter(letter) = CharacterClass::of(c) else { continue };
            let with_start = (letter == b'K').then(|| self.with_start(text, start, budget));
            let find = with_start.flatten().or_else(|| self.without_start(text, start, budget));
            if find.is_some() {
                return Ok(find);
            }
        }
        Ok(None)
    }

    /// A code that begins with the prefix and a version, or a look-alike of one.
    fn with_start(&mut self, text: &str, start: usize, budget: &mut Budget) -> Option<Find> {
        let mut opening = letters(&text[start..]);
        PREFIX.bytes().try_for_each(|it| (opening.next()?.0 == it).then_some(()))?;
        let (version, length) = opening.next()?;
        let (body, is_digit) = (start + length, version.is_ascii_digit());
        if !is_digit && !b"ILZ".contains(&version) {
            return None;
        }
        if let Some(read) = letters::read(&text[body..], budget) {
            return Some(self.code(body, read));
        }
        let is_prose = text[start..body].contains(char::is_lowercase) && is_in_address(text, start);
        if is_prose || !looks_like_letters(&text[body..], is_digit) {
            return None;
        }
        Some(match letters::mend(&text[body..], budget) {
            Some(read) => self.code(body, read),
            None => self.damaged(text, start, body, is_digit && version > b'0' + VERSION),
        })
    }

    /// Groups that have lost their prefix.
    fn without_start(&mut self, text: &str, start: usize, budget: &mut Budget) -> Option<Find> {
        if text[..start].ends_with(|c| CharacterClass::of(c).letter().is_some()) {
            return None;
        }
        budget.spend(1);
        let is_group = |word: &Word| word.length() == GROUP;
        let groups: Vec<Word> = words(&text[start..]).take_while(is_group).take(8).collect();
        if groups.len() < TELLING_GROUPS {
            return None;
        }
        if let Some(read) = letters::read(&text[start..], budget) {
            return Some(self.code(start, read));
        }
        // The first group may be a mistyped prefix.
        let second = start + groups[1].span.start;
        if let Some(read) = letters::read(&text[second..], budget) {
            return Some(self.code(second, read));
        }
        let signs_of_a_code = [
            groups[1..TELLING_GROUPS].iter().all(|word| word.follows_dash),
            groups.iter().all(Word::is_in_capitals),
            groups.iter().any(|word| word.has_digit() && word.text.contains(char::is_alphabetic)),
        ];
        let is_code = signs_of_a_code.into_iter().filter(|&it| it).count() >= 2
            && groups.iter().any(|word| word.text.contains(char::is_alphabetic));
        (is_code && start >= self.found_up_to && !is_in_address(text, start))
            .then(|| self.damaged(text, start, start, false))
    }

    fn code(&mut self, body: usize, (hand_in, length): (HandIn, usize)) -> Find {
        self.at = body + length;
        self.found_up_to = self.at;
        Find::Code(hand_in)
    }

    fn damaged(&mut self, text: &str, start: usize, body: usize, is_newer: bool) -> Find {
        let before = tail(&text[self.found_up_to.min(start)..start], REACH);
        let before = before.lines().map(one_line).rfind(|line| line.contains(char::is_alphabetic));
        self.found_up_to = body + extent(&text[body..]);
        let code: String = text[start..self.found_up_to].chars().take(REACH).collect();
        Find::Damaged(Damaged {
            code: one_line(&code),
            before: tail(&before.unwrap_or_default(), CONTEXT).trim().into(),
            is_newer,
        })
    }
}

/// Whether what follows a version is a code's letters, and not a sentence about codes.
fn looks_like_letters(text: &str, is_after_digit: bool) -> bool {
    let words: Vec<Word> = words(text).take(2).collect();
    let Some(first) = words.first() else { return is_after_digit && text.starts_with('-') };
    let is_about_a_group = (GROUP - 1..=GROUP + 1).contains(&first.length());
    match (first.follows_dash, first.span.start) {
        (true, _) => is_after_digit || is_about_a_group,
        (false, 0) => first.length() >= OPENING && (is_after_digit || first.is_in_capitals()),
        (false, _) => {
            let is_telling = first.is_in_capitals() || words.iter().any(Word::has_digit);
            let has_two_groups = words.iter().filter(|word| word.length() == GROUP).count() == 2;
            (first.length() >= GROUP - 1 && is_telling) || has_two_groups
        }
    }
}

/// How much of the text is the rest of a damaged code.
fn extent(text: &str) -> usize {
    let belongs = |word: &Word| {
        let is_on_the_line = word.span.start == 0 || text[..word.span.start].ends_with(' ');
        let is_group = word.is_in_capitals() || (word.length() == GROUP && is_on_the_line);
        let leads_on = text[word.span.end..].starts_with('-');
        let starts_another = letters(word.text).map(|it| it.0).take(3).eq(PREFIX.bytes());
        !starts_another && (word.span.start == 0 || word.follows_dash || leads_on || is_group)
    };
    words(text).take_while(belongs).last().map_or(0, |word| word.span.end)
}

fn is_in_address(text: &str, at: usize) -> bool {
    let word = tail(&text[..at], REACH).rsplit(char::is_whitespace).next().unwrap_or_default();
    let mut rest = text[at..].chars().take(REACH);
    let end = rest.find(|&c| !c.is_alphanumeric() && !"-._".contains(c));
    end == Some('@') || (word.contains(['/', '@']) && !word.ends_with("hand-in="))
}

/// The last few characters.
fn tail(text: &str, count: usize) -> &str {
    text.char_indices().rev().nth(count - 1).map_or(text, |(at, _)| &text[at..])
}
