//! How a class did on one piece of work.

use super::{Assignment, HandIn, Mark, Mistake, Solutions, marking::mark};
use crate::{
    engine::{Pending, judge},
    model::question::FirstTry,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub attempt: usize,
    pub marks: Vec<Mark>,
    /// The same name has an earlier attempt, which showed the answers.
    pub is_later: bool,
}

impl Pupil {
    pub fn score(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark == Mark::Right).count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub length: usize,
    /// By name, and then by attempt.
    pub pupils: Vec<Pupil>,
    /// The lines of codes whose answers do not fit the questions.
    pub misfits: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hardest {
    /// From 0.
    pub index: usize,
    /// The commonest, and how many made it.
    pub mistake: Option<(Mistake, usize)>,
}

impl Results {
    pub fn of(
        assignment: &Assignment,
        codes: &[&(usize, HandIn)],
        solutions: &Solutions,
    ) -> Result<Self, Pending> {
        let (questions, rules) = (assignment.questions(), assignment.rules());
        let analyses = questions.iter().map(|posed| match assignment {
            Assignment::Set(_) => Ok(judge(&posed.board, rules)),
            Assignment::Task(_) => solutions.get(posed.board, rules),
        });
        let analyses: Vec<_> = analyses.collect::<Result<_, _>>()?;
        Ok(Self::marked(questions.len(), codes, |index, first| {
            mark(first, questions[index], rules, &analyses[index])
        }))
    }

    pub fn of_lesson(codes: &[&(usize, HandIn)]) -> Self {
        let length = codes.first().map_or(0, |(_, code)| code.tries.len());
        Self::marked(length, codes, |_, FirstTry(numbers)| {
            Some(if *numbers == [1] { Mark::Right } else { Mark::Wrong(None) })
        })
    }

    fn marked(
        length: usize,
        codes: &[&(usize, HandIn)],
        mark: impl Fn(usize, &FirstTry) -> Option<Mark>,
    ) -> Self {
        let (mut pupils, mut misfits) = (Vec::new(), Vec::new());
        for (line, HandIn { name, attempt, tries, .. }) in codes {
            let marks =
                || tries.iter().enumerate().map(|(index, first)| mark(index, first)).collect();
            match (tries.len() == length).then(marks).flatten() {
                Some(marks) => pupils.push(Pupil {
                    name: name.clone(),
                    attempt: *attempt,
                    marks,
                    is_later: false,
                }),
                None => misfits.push(*line),
            }
        }
        pupils.sort_by_cached_key(|pupil| (pupil.name.to_lowercase(), pupil.attempt));
        for same in
            pupils.chunk_by_mut(|one, other| one.name.to_lowercase() == other.name.to_lowercase())
        {
            let earliest = same[0].attempt;
            same.iter_mut().for_each(|pupil| pupil.is_later = pupil.attempt > earliest);
        }
        Self { length, pupils, misfits }
    }

    /// How many got a question right, at their earliest attempt.
    pub fn right(&self, index: usize) -> usize {
        self.earliest(index).filter(|&mark| mark == Mark::Right).count()
    }

    /// `None` if nobody got anything wrong.
    pub fn hardest(&self) -> Option<Hardest> {
        let index = (0..self.length).min_by_key(|&index| self.right(index))?;
        self.earliest(index).find(|&mark| mark != Mark::Right)?;
        let mut counts: Vec<(Mistake, usize)> = Vec::new();
        for mark in self.earliest(index) {
            let Mark::Wrong(Some(mistake)) = mark else { continue };
            match counts.iter_mut().find(|(other, _)| *other == mistake) {
                Some((_, count)) => *count += 1,
                None => counts.push((mistake, 1)),
            }
        }
        Some(Hardest { index, mistake: counts.into_iter().rev().max_by_key(|&(_, count)| count) })
    }

    fn earliest(&self, index: usize) -> impl Iterator<Item = Mark> {
        self.pupils.iter().filter(|pupil| !pupil.is_later).map(move |pupil| pupil.marks[index])
    }
}
