//! How a class did on one piece of work.

use std::collections::{BTreeMap, HashMap};

use super::{Marker, Page, PageSubject};
use crate::engine::sorting::sort_by_key;
use crate::model::{
    homework::{Assignment, Checksum, HandIn, Posed},
    question::{Mark, Mistake},
    text::{Language, Message, NameOrder, message},
};

/// One row of the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// Pupils of one name are numbered from the second on.
    pub name: Message,
    pub attempt: usize,
    /// For each column, unless this pupil's version of the task lacked it.
    pub marks: Vec<Option<Mark>>,
    /// The columns in which this pupil answered a board that has since been changed.
    pub mended: Vec<usize>,
    /// The same pupil, or the same browser, has an earlier row, which showed the answers.
    pub is_later: bool,
}

/// A hand-in, and its marks in the order that it was answered.
type Row<'a> = (&'a HandIn, &'a [Mark]);

/// Where the marks for one question go.
#[derive(Clone, Copy)]
struct Place {
    column: usize,
    /// The column is headed by the question that took this one's place.
    is_mended: bool,
}

impl Pupil {
    fn new((hand_in, marks): Row, places: Option<&[Place]>, columns: usize) -> Self {
        let (mut cells, mut mended) = (vec![None; columns], Vec::new());
        for (index, &mark) in marks.iter().enumerate() {
            let place = places.map_or(Place { column: index, is_mended: false }, |it| it[index]);
            cells[place.column] = Some(mark);
            mended.extend(place.is_mended.then_some(place.column));
        }
        let name = Message::default();
        Self { name, attempt: hand_in.attempt, marks: cells, mended, is_later: false }
    }

    pub fn score(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark == Some(Mark::Right)).count()
    }

    pub fn out_of(&self) -> usize {
        self.marks.iter().flatten().count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// The latest version's questions, and then any that were removed. A lesson's are not known.
    pub columns: Vec<Option<Posed>>,
    /// How many of the columns are still asked.
    pub asked: usize,
    /// By name, and then by attempt.
    pub pupils: Vec<Pupil>,
    /// The names on hand-ins that cannot be marked.
    pub unmarked: Vec<Message>,
    /// Each list has the names that one browser handed in with no Next pupil between them.
    pub renamed: Vec<Vec<Message>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hardest {
    /// From 0.
    pub index: usize,
    /// The commonest, and how many made it.
    pub mistake: Option<(Mistake, usize)>,
}

impl Results {
    /// For a page that `marker` has marked.
    pub fn of(page: &Page, marker: &Marker, order: NameOrder, language: Language) -> Self {
        let versions = match &page.subject {
            PageSubject::Questions(versions) => versions.iter().map(Assignment::work).collect(),
            _ => Vec::new(),
        };
        let questions: Vec<_> = versions.iter().map(|work| marker.questions(work)).collect();
        let (mut columns, mut layouts) = (Vec::new(), HashMap::new());
        for (age, work) in versions.iter().enumerate().rev() {
            layouts.insert(work, (age, lay_out(&questions[age], &questions, &mut columns)));
        }
        let (mut rows, mut unmarked) = (Vec::new(), Vec::new());
        for filed in &page.codes {
            let Some(hand_in) = filed.hand_in.as_deref() else { continue };
            match marker.marks(&filed.code).filter(|_| page.subject != PageSubject::Unknown) {
                Some(marks) => rows.push((hand_in, marks)),
                None => unmarked.push(shown_name(&hand_in.name, 1)),
            }
        }
        let longest = rows.iter().map(|(_, marks)| marks.len()).max().unwrap_or(0);
        columns.resize(columns.len().max(longest), None);

        let ranks = ranks(rows.iter().map(|(hand_in, _)| &hand_in.name), order, language);
        let rank = |(hand_in, _): &Row| ranks[&hand_in.name.to_lowercase()];
        let age = |(hand_in, _): &Row| layouts.get(&hand_in.work).map(|(age, _)| *age);
        sort_by_key(&mut rows, |row| (age(row), row.0.attempt));
        let browsers = names_by_browser(&rows);
        let mut ranked: Vec<(usize, Row)> = rows.into_iter().map(|row| (rank(&row), row)).collect();
        sort_by_key(&mut ranked, |(rank, _)| *rank);
        let mut pupils = Vec::new();
        for namesakes in ranked.chunk_by(|(one, _), (other, _)| one == other) {
            for (number, own) in (1..).zip(tell_apart(namesakes.iter().map(|(_, row)| *row))) {
                let mut last_attempt = None;
                for row @ (hand_in, _) in own {
                    let places = layouts.get(&hand_in.work).map(|(_, places)| &**places);
                    let names = browsers.get(&hand_in.envelope.pupil);
                    let is_renamed = names.is_some_and(|it| !is_same_name(it[0], &hand_in.name));
                    // A mended task begins again at attempt 1, though the pupil has seen its answers.
                    let attempt = hand_in
                        .attempt
                        .max(last_attempt.map_or(0, |last: usize| last.saturating_add(1)));
                    pupils.push(Pupil {
                        name: shown_name(&hand_in.name, number),
                        attempt,
                        is_later: last_attempt.replace(attempt).is_some() || is_renamed,
                        ..Pupil::new(row, places, columns.len())
                    });
                }
            }
        }
        let shown = |names: Vec<&str>| names.into_iter().map(|it| shown_name(it, 1)).collect();
        let renamed = browsers.into_values().filter(|names| names.len() > 1).map(shown).collect();
        let asked = questions.last().map_or(columns.len(), Vec::len);
        Self { columns, asked, pupils, unmarked, renamed }
    }

    /// How many got a question right at their earliest attempt, and how many answered it.
    pub fn right(&self, index: usize) -> (usize, usize) {
        (self.earliest(index).filter(|&it| it == Mark::Right).count(), self.earliest(index).count())
    }

    /// The questions that somebody got wrong, from 0, the hardest first.
    pub fn missed(&self) -> Vec<usize> {
        let counted = (0..self.asked).map(|index| (index, self.right(index)));
        let mut missed: Vec<_> = counted.filter(|(_, (right, all))| right < all).collect();
        sort_by_key(&mut missed, |&(_, (right, all))| ((right as u64) << 32) / all as u64);
        missed.into_iter().map(|(index, _)| index).collect()
    }

    /// `None` if nobody got anything wrong.
    pub fn hardest(&self) -> Option<Hardest> {
        let index = *self.missed().first()?;
        let mut counts: Vec<(Mistake, usize)> = Vec::new();
        for pupil in self.pupils.iter().filter(|it| !it.is_later && !it.mended.contains(&index)) {
            let Some(Mark::Wrong(Some(mistake))) = pupil.marks[index] else { continue };
            match counts.iter_mut().find(|(other, _)| *other == mistake) {
                Some((_, count)) => *count += 1,
                None => counts.push((mistake, 1)),
            }
        }
        Some(Hardest { index, mistake: counts.into_iter().rev().max_by_key(|&(_, count)| count) })
    }

    fn earliest(&self, index: usize) -> impl Iterator<Item = Mark> {
        self.pupils.iter().filter(|pupil| !pupil.is_later).filter_map(move |it| it.marks[index])
    }
}

/// The column of each question: its own if it has one, or else that of the question which took its
/// place, or else a new one. Two that stood in one version did not take each other's place.
fn lay_out(
    questions: &[Posed],
    versions: &[Vec<Posed>],
    columns: &mut Vec<Option<Posed>>,
) -> Vec<Place> {
    let mut free: Vec<usize> = (0..columns.len()).collect();
    let mut take_own = |posed: &Posed| {
        free.iter().position(|&it| columns[it] == Some(*posed)).map(|at| free.remove(at))
    };
    let own: Vec<Option<usize>> = questions.iter().map(&mut take_own).collect();

    let place = |(own, &posed): (Option<usize>, &Posed)| {
        let stood_beside =
            |other: Posed| versions.iter().any(|it| it.contains(&posed) && it.contains(&other));
        let successor = || {
            free.iter()
                .position(|&it| !columns[it].is_some_and(stood_beside))
                .map(|at| free.remove(at))
        };
        let column = own.or_else(successor).unwrap_or_else(|| {
            columns.push(Some(posed));
            columns.len() - 1
        });
        Place { column, is_mended: columns[column] != Some(posed) }
    };
    own.into_iter().zip(questions).map(place).collect()
}

/// The place of each name, in small letters, in the language's order.
fn ranks<'a>(
    names: impl Iterator<Item = &'a String>,
    NameOrder(sort): NameOrder,
    language: Language,
) -> HashMap<String, usize> {
    let names: Vec<String> = names.map(|name| name.to_lowercase()).collect();
    let mut ranks: HashMap<String, usize> = names.iter().map(|name| (name.clone(), 0)).collect();
    ranks.extend(sort(names, language).into_iter().zip(0..));
    ranks
}

/// The rows of one name, pupil by pupil. Nobody makes the same attempt twice, so that tells
/// pupils apart where their codes do not.
fn tell_apart<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Vec<Row<'a>>> {
    let (mut pupils, mut places, mut twins) = (Vec::new(), HashMap::new(), HashMap::new());
    for row in rows {
        let HandIn { work, attempt, envelope, .. } = row.0;
        let twin: &mut usize = twins.entry((envelope.pupil, work, attempt)).or_default();
        *twin += 1;
        let place = *places.entry((envelope.pupil, *twin)).or_insert(pupils.len());
        pupils.resize_with(pupils.len().max(place + 1), Vec::new);
        pupils[place].push(row);
    }
    pupils
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The names under which each browser handed in, in the order of the rows. Version 1 codes do not say.
fn names_by_browser<'a>(rows: &[Row<'a>]) -> BTreeMap<Checksum, Vec<&'a str>> {
    let mut browsers: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for (HandIn { name, envelope, .. }, _) in rows {
        let names = browsers.entry(envelope.pupil).or_default();
        if envelope.pupil != Checksum::default() && !names.iter().any(|it| is_same_name(it, name)) {
            names.push(name);
        }
    }
    browsers.retain(|_, names| !names.is_empty());
    browsers
}

fn shown_name(name: &str, number: usize) -> Message {
    let name = if name.is_empty() { message!(marks_no_name) } else { Message::verbatim(name) };
    if number == 1 { name } else { message!(marks_namesake, name, number) }
}
