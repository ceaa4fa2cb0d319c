//! A class's results as a spreadsheet.

use serde::Serialize;

use super::{Pupil, Results};
use crate::model::{
    question::Mark,
    text::{Language, Message, message},
};

/// Without it, Excel reads UTF-8 as the computer's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    Number(usize),
    Empty,
}

/// A column of marks for each question, and then one of wrong answers for each.
pub fn sheet(results: &Results, language: Language) -> Vec<Vec<Cell>> {
    let text = |words: &Message| match words.is_empty() {
        true => Cell::Empty,
        false => Cell::Text(language.say_unmarked(words)),
    };
    let numbers = 1..=results.columns.len();
    let has_notes = results.pupils.iter().any(|pupil| !pupil.mended.is_empty());
    let titles = [
        message!(results_name),
        message!(results_attempt),
        message!(results_score),
        message!(results_out_of),
    ]
    .into_iter()
    .chain(numbers.clone().map(|number| message!(results_mark_column, number)))
    .chain(numbers.map(|number| message!(results_mistake_column, number)))
    .chain(has_notes.then(|| message!(results_mended_column)));
    let row = |pupil: &Pupil| {
        let marks = pupil.marks.iter().map(|mark| match mark {
            Some(mark) => Cell::Number(usize::from(*mark == Mark::Right)),
            None => Cell::Empty,
        });
        let mistakes = pupil.marks.iter().map(|mark| match mark {
            Some(Mark::Wrong(Some(mistake))) => text(&mistake.words()),
            _ => Cell::Empty,
        });
        let mended = pupil.mended.iter().map(|it| message!(results_mark_column, number = it + 1));
        [text(&pupil.name)]
            .into_iter()
            .chain([pupil.attempt, pupil.score(), pupil.out_of()].map(Cell::Number))
            .chain(marks)
            .chain(mistakes)
            .chain(has_notes.then(|| text(&mended.collect())))
            .collect()
    };
    let titles = titles.map(|title| text(&title)).collect();
    [titles].into_iter().chain(results.pupils.iter().map(row)).collect()
}

/// All text is in quotes.
pub fn csv(rows: &[Vec<Cell>]) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    let written = |(column, cell): (usize, &Cell)| match cell {
        Cell::Text(name) if column == 0 => quoted(&as_text(name)),
        Cell::Text(text) => quoted(text),
        Cell::Number(number) => number.to_string(),
        Cell::Empty => quoted(""),
    };
    let line = |row: &Vec<Cell>| row.iter().enumerate().map(written).collect::<Vec<_>>().join(",");
    rows.iter().fold(BYTE_ORDER_MARK.into(), |file, row| file + &line(row) + "\r\n")
}

/// An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date. One
/// that splits at `;` ignores our quotes, so each part after a `;` is guarded too.
fn as_text(name: &str) -> String {
    let guarded = |part: &str| match part.trim_start().starts_with(char::is_alphabetic) {
        true => part.into(),
        false => format!("'{part}"),
    };
    name.split(';').map(guarded).collect::<Vec<String>>().join(";")
}
