//! Marks each hand-in once, a few at a time.

use std::{
    collections::{HashMap, hash_map::Entry},
    rc::Rc,
};

use super::{Page, PageKey, Subject};
use crate::{
    engine::{Analysis, Budget, Pending, Rules},
    model::{
        homework::{Assignment, Mark, Solutions, Work, mark},
        question::FirstTry,
        settings::Posed,
    },
};

#[derive(Clone, Debug, Default)]
pub struct Marker {
    keys: HashMap<Work, Rc<AnswerKey>>,
    /// By code. `None` for answers that do not fit the questions.
    marked: HashMap<Rc<str>, Option<Rc<[Mark]>>>,
    /// The page and the revision of the records that were last worked on, and how many codes are done.
    cursor: Option<((PageKey, u64), usize)>,
}

#[derive(Debug)]
struct AnswerKey {
    rules: Rules,
    questions: Vec<(Posed, Analysis)>,
}

impl Marker {
    pub fn mark(
        &mut self,
        page: &Page,
        revision: u64,
        solutions: &mut Solutions,
        budget: &mut Budget,
    ) -> Result<(), Pending> {
        if let Subject::Questions(versions) = &page.subject {
            for version in versions {
                if let Entry::Vacant(room) = self.keys.entry(version.work()) {
                    room.insert(Rc::new(AnswerKey::of(version, solutions, budget)?));
                }
            }
        }
        let place = (page.key.clone(), revision);
        self.cursor.take_if(|(other, _)| *other != place);
        let (_, done) = self.cursor.get_or_insert((place, 0));
        for (index, filed) in page.codes.iter().enumerate().skip(*done) {
            *done = index;
            let Some(hand_in) = &filed.hand_in else { continue };
            if self.marked.contains_key(&filed.code) {
                continue;
            }
            budget.check()?;
            let marks = match (&page.subject, self.keys.get(&hand_in.work)) {
                (Subject::Lesson(_), _) => Some(hand_in.tries.iter().map(lesson_mark).collect()),
                (Subject::Questions(_), Some(key)) => key.marks(&hand_in.tries),
                _ => continue,
            };
            budget.spend(hand_in.tries.iter().map(|it| (2 + it.0.len()).pow(2) as u64 / 4).sum());
            self.marked.insert(filed.code.clone(), marks);
        }
        Ok(())
    }

    /// `None` until it is marked, or if its answers do not fit the questions.
    pub(super) fn marks(&self, code: &str) -> Option<&[Mark]> {
        self.marked.get(code)?.as_deref()
    }

    pub(super) fn questions(&self, work: &Work) -> Vec<Posed> {
        self.keys.get(work).iter().flat_map(|key| &key.questions).map(|(posed, _)| *posed).collect()
    }
}

impl AnswerKey {
    fn of(
        assignment: &Assignment,
        solutions: &mut Solutions,
        budget: &mut Budget,
    ) -> Result<Self, Pending> {
        let rules = assignment.rules();
        let mut questions = assignment.questions();
        // No pupil was given a board that is too large for its rules.
        questions.retain(|posed| rules.allows(posed.board.size()).is_ok());
        solutions.search(&questions, rules, budget)?;
        let analysed = |posed: Posed| Ok((posed, solutions.get(posed.board, rules)?));
        Ok(Self {
            rules,
            questions: questions.into_iter().map(analysed).collect::<Result<_, _>>()?,
        })
    }

    fn marks(&self, tries: &[FirstTry]) -> Option<Rc<[Mark]>> {
        let marks = tries.iter().zip(&self.questions);
        let marks =
            marks.map(|(first, (posed, analysis))| mark(first, *posed, self.rules, analysis));
        (tries.len() == self.questions.len()).then(|| marks.collect()).flatten()
    }
}

fn lesson_mark(FirstTry(numbers): &FirstTry) -> Mark {
    if *numbers == [1] { Mark::Right } else { Mark::Wrong(None) }
}
