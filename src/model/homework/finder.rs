//! Finds hand-in codes in a chat log, emails or a spreadsheet's column.

use std::collections::BTreeSet;

use super::{
    Fault, HandIn,
    code::{GROUP, PREFIX, VERSION},
};
use crate::engine::notation::text::tidy;

pub const MOST_PASTED_BYTES: usize = 5_000_000;
/// This many groups in a row, each after a dash, are taken for a code that has lost its start.
const TELLING_GROUPS: usize = 3;

/// Each with the line that it begins on, from 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub codes: Vec<(usize, HandIn)>,
    pub faults: Vec<(usize, Fault)>,
    /// How many more were the same as an earlier one.
    pub repeats: usize,
}

impl Found {
    pub fn in_text(text: &str) -> Self {
        let (squeezed, line_starts) = squeeze(text);
        let line = |at: usize| line_starts.partition_point(|&start| start <= at);
        let (mut found, mut seen) = (Self::default(), BTreeSet::new());
        // No code has a 1 of its own, so none is cut here.
        let start = format!("{PREFIX}{VERSION}");
        let mut at = 0;
        for (index, piece) in squeezed.split(&start).enumerate() {
            let code = (index > 0).then(|| read(piece)).flatten();
            let is_damaged = index > 0 && code.is_none() && piece.starts_with('-');
            let used = code.as_ref().map_or(0, |(_, used)| *used);
            match code {
                Some((code, _)) if !seen.insert(code.clone()) => found.repeats += 1,
                Some((code, _)) => found.codes.push((line(at - start.len()), code)),
                None if is_damaged => found.faults.push((line(at - start.len()), Fault::Mistyped)),
                None => {}
            }
            // What is left of a damaged code is no second fault.
            let strays = strays(&piece[used..]).into_iter();
            let strays =
                strays.filter(|&(within, _)| !is_damaged || line(at + within) > line(at) + 1);
            found.faults.extend(strays.map(|(within, fault)| (line(at + used + within), fault)));
            at += piece.len() + start.len();
        }
        found
    }
}

/// The text in capitals, without what wrapping and quoting put into a code, and where each line starts.
fn squeeze(text: &str) -> (String, Vec<usize>) {
    let (mut squeezed, mut line_starts) = (String::new(), Vec::new());
    for line in text.lines() {
        line_starts.push(squeezed.len());
        let plain = tidy(line).to_ascii_uppercase();
        squeezed.extend(plain.chars().filter(|c| !matches!(c, ' ' | '>' | '=' | '\u{ad}')));
    }
    (squeezed, line_starts)
}

/// The code that a piece begins with, and how much of the piece that is.
fn read(piece: &str) -> Option<(HandIn, usize)> {
    let letters = || piece.bytes().enumerate().filter(|&(_, letter)| letter != b'-');
    let (code, used) = HandIn::read(&letters().map(|(_, letter)| letter).collect::<Vec<_>>())?;
    Some((code, letters().nth(used - 1)?.0 + 1))
}

/// Where each run of groups begins, in text that holds no start of a code that we can read.
fn strays(text: &str) -> Vec<(usize, Fault)> {
    let is_group =
        |part: &str| part.len() == GROUP && part.bytes().all(|it| it.is_ascii_alphanumeric());
    let (mut strays, mut before, mut run, mut at) = (Vec::new(), "", 0, 0);
    for part in text.split('-') {
        if is_group(part) {
            run += 1;
        } else {
            (before, run) = (part, 0);
        }
        if run == TELLING_GROUPS {
            let is_newer = before
                .strip_suffix(|c: char| c.is_ascii_digit())
                .is_some_and(|it| it.ends_with(PREFIX));
            let fault = if is_newer { Fault::NewerVersion } else { Fault::NoStart };
            strays.push((at - (TELLING_GROUPS - 1) * (GROUP + 1), fault));
        }
        at += part.len() + 1;
    }
    strays
}
