//! Marks each hand-in once, a few at a time.

use std::{collections::HashMap, rc::Rc};

use super::{Page, PageKey, PageSubject};
use crate::{
    engine::{Budget, MayWait, Searches},
    model::{
        homework::{Assignment, Posed, WorkId},
        question::{FirstTry, Mark, Step},
    },
};

#[derive(Clone, Debug, Default)]
pub struct Marker {
    questions: HashMap<WorkId, Vec<MarkedQuestion>>,
    /// By code. `None` for answers that do not fit the questions.
    marked: HashMap<Rc<str>, Option<Rc<[Mark]>>>,
    /// The page and the revision of the records that were last worked on, and how many codes are done.
    cursor: Option<((PageKey, u64), usize)>,
}

/// A question, and each different try at it so far. Most pupils give one of a few.
#[derive(Clone, Debug)]
struct MarkedQuestion {
    step: Step,
    tries: HashMap<FirstTry, Option<Mark>>,
}

impl Marker {
    pub fn mark(
        &mut self,
        page: &Page,
        revision: u64,
        searches: &Searches,
        budget: &mut Budget,
    ) -> MayWait {
        if let PageSubject::Questions(versions) = &page.subject {
            for version in versions {
                self.questions.entry(version.work()).or_insert_with(|| unmarked(version, searches));
            }
        }
        let place = (page.key.clone(), revision);
        self.cursor.take_if(|(other, _)| *other != place);
        let (_, done) = self.cursor.get_or_insert((place, 0));
        for (index, filed) in page.codes.iter().enumerate().skip(*done) {
            *done = index;
            let Some(hand_in) =
                filed.hand_in.as_ref().filter(|_| !self.marked.contains_key(&filed.code))
            else {
                continue;
            };
            budget.check()?;
            let marks = match (&page.subject, self.questions.get_mut(&hand_in.work)) {
                (PageSubject::Lesson(_), _) => {
                    Some(hand_in.tries.iter().map(lesson_mark).collect())
                }
                (PageSubject::Questions(_), Some(questions))
                    if questions.len() == hand_in.tries.len() =>
                {
                    let marks = questions
                        .iter_mut()
                        .zip(&hand_in.tries)
                        .map(|(it, first)| it.mark(first, searches, budget));
                    marks.collect::<Result<_, _>>()?
                }
                (PageSubject::Questions(_), Some(_)) => None,
                _ => continue,
            };
            budget.spend(hand_in.tries.len() as u64);
            self.marked.insert(filed.code.clone(), marks);
        }
        Ok(())
    }

    /// `None` until it is marked, or if its answers do not fit the questions.
    pub(super) fn marks(&self, code: &str) -> Option<&[Mark]> {
        self.marked.get(code)?.as_deref()
    }

    pub(super) fn questions(&self, work: &WorkId) -> Vec<Posed> {
        let questions = self.questions.get(work).into_iter().flatten().map(|it| &it.step);
        questions.map(|it| Posed { kind: it.kind, board: it.board }).collect()
    }
}

impl MarkedQuestion {
    fn mark(
        &mut self,
        first: &FirstTry,
        searches: &Searches,
        budget: &mut Budget,
    ) -> MayWait<Option<Mark>> {
        if let Some(&known) = self.tries.get(first) {
            return Ok(known);
        }
        budget.check()?;
        let mark = first.mark(&self.step, searches, budget)?;
        budget.spend((8 + first.0.len()).pow(2) as u64 / 2);
        self.tries.insert(first.clone(), mark);
        Ok(mark)
    }
}

/// No pupil was given a board that is too large for its rules.
fn unmarked(assignment: &Assignment, searches: &Searches) -> Vec<MarkedQuestion> {
    let steps = assignment.steps(searches).into_iter();
    let given = steps.filter(|step| assignment.rules().allows(step.board.size()).is_ok());
    given.map(|step| MarkedQuestion { step, tries: HashMap::new() }).collect()
}

fn lesson_mark(FirstTry(numbers): &FirstTry) -> Mark {
    if *numbers == [1] { Mark::Right } else { Mark::Wrong(None) }
}
