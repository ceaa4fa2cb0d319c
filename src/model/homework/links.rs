//! Finds the links of tasks in pasted text, after mail programs have folded or wrapped them.

use std::ops::RangeInclusive;

use super::{Task, WrittenTask, code::PREFIX};
use crate::{
    engine::{Budget, MayWait},
    model::settings::Query,
};

/// A line of this length may have been folded. Mail is folded at 72 to 78 columns.
const FOLDED: RangeInclusive<usize> = 56..=82;
/// More than forty boards of 200 places need, however often they are encoded.
const LONGEST_LINK: usize = 40_000;
/// A link may have gone through this many mail filters.
const MOST_WRAPPINGS: usize = 3;

/// How far the search through one text has got.
#[derive(Clone, Debug, Default)]
pub struct LinkFinder {
    at: usize,
}

impl LinkFinder {
    /// Every task in a short text.
    pub fn all(text: &str) -> impl Iterator<Item = Task> {
        let mut finder = Self::default();
        std::iter::from_fn(move || Budget::unlimited(|budget| finder.next(text, budget)))
    }

    /// The next task, with the questions that can be read. `None` at the end of the text.
    pub fn next(&mut self, text: &str, budget: &mut Budget) -> MayWait<Option<Task>> {
        while let Some(gap) = text[self.at..].find(|c: char| !c.is_whitespace()) {
            budget.check()?;
            let start = self.at + gap;
            let first = word(&text[start..]);
            self.at = start + first.len();
            budget.spend(1 + first.len() as u64 / 16);
            if first.len() > LONGEST_LINK || !(first.contains("://") || first.contains("task")) {
                continue;
            }
            let (pieces, ends) = unfold(text, first, self.at);
            budget.spend(pieces.concat().len() as u64);
            if let Some((task, used)) = best_reading(&pieces) {
                self.at = ends[used - 1];
                return Ok(Some(task));
            }
        }
        Ok(None)
    }
}

fn word(text: &str) -> &str {
    text.split(char::is_whitespace).next().unwrap_or_default()
}

/// A word, and the first word of each line that may carry it on. Also where each ends.
fn unfold<'a>(text: &'a str, first: &'a str, mut end: usize) -> (Vec<&'a str>, Vec<usize>) {
    let (mut pieces, mut ends) = (vec![first], vec![end]);
    while end - ends[0] < LONGEST_LINK {
        let line = text[..end].chars().rev().take_while(|&c| c != '\n').take(FOLDED.end() + 1);
        let after = text[end..].trim_start_matches([' ', '\r']).strip_prefix('\n');
        let Some(next_line) = after.filter(|_| FOLDED.contains(&line.count())) else { break };
        let rest = next_line.trim_start_matches(['>', ' ', '\t']);
        let next = word(rest);
        if next.is_empty() || next.starts_with(PREFIX) || next.contains("://") {
            break;
        }
        end = text.len() - rest.len() + next.len();
        pieces.push(next);
        ends.push(end);
    }
    (pieces, ends)
}

/// The last piece may be the first word of the next sentence. Also returns how many were the link.
fn best_reading(pieces: &[&str]) -> Option<(Task, usize)> {
    let may_be_prose = pieces.len() > 1 && !pieces.last()?.contains(['=', '&', '%']);
    let readings = (pieces.len() - usize::from(may_be_prose)..=pieces.len()).filter_map(|used| {
        let written = unwrap(&join(&pieces[..used]), MOST_WRAPPINGS)?;
        let (task, _) = written.readable();
        let faults = written.listed().len() - task.questions.len();
        Some((task, faults, used)).filter(|(task, ..)| !task.questions.is_empty())
    });
    let best =
        readings.max_by_key(|(task, faults, _)| (task.questions.len(), std::cmp::Reverse(*faults)));
    best.map(|(task, _, used)| (task, used))
}

/// In a mail's source, `=` is written `=3D` and ends each folded line. Markdown adds backslashes.
fn join(pieces: &[&str]) -> String {
    let unfolded: String = pieces.iter().map(|it| it.strip_suffix('=').unwrap_or(it)).collect();
    let link =
        if unfolded.contains("=3D") { unfolded.replace("=3D", "=") } else { pieces.concat() };
    link.replace('\\', "")
}

/// A mail filter puts the whole link in one value of its own address.
fn unwrap(link: &str, wrappings: usize) -> Option<WrittenTask> {
    let own = WrittenTask::of_link(&Query::parse(link)).filter(|it| !it.listed().is_empty());
    own.or_else(|| {
        let values = form_urlencoded::parse(link.as_bytes()).map(|(_, value)| value);
        let mut inner = values.filter(|value| value.contains("task"));
        inner.find_map(|value| unwrap(&value, wrappings.checked_sub(1)?))
    })
}
