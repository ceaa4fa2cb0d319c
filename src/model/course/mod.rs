//! A run of questions on the real board. Lessons, practice and review differ only in their steps.

pub mod exercise;
pub mod feedback;
pub mod lessons;
pub mod paper;
pub mod practice;
pub mod step;
pub mod tree;

use self::{
    exercise::{Answer, Exercise},
    lessons::Lesson,
    practice::SetName,
    step::Step,
};
use crate::engine::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Lesson(Lesson),
    Practice(SetName),
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseAction {
    Answer(Answer),
    /// Stands the skittles up again, or takes back the move that lost the game.
    TakeBack,
    LetComputerStart,
    ToggleCrib,
    Next,
}

#[derive(Clone, Debug)]
pub struct Course {
    pub source: Source,
    pub exercise: Exercise,
    /// For each step that is behind us, whether it was right at the first try.
    pub results: Vec<bool>,
    pub shows_crib: bool,
    steps: Vec<Step>,
}

impl Course {
    pub fn new(source: Source, steps: Vec<Step>, rules: Rules, seed: &str) -> Option<Self> {
        let exercise = Exercise::new(
            steps.first()?.clone(),
            rules,
            seed,
            matches!(source, Source::Practice(_)),
        );
        Some(Self { source, exercise, results: Vec::new(), shows_crib: false, steps })
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub fn score(&self) -> usize {
        let just_now = !self.is_over() && self.exercise.is_solved && !self.exercise.has_slipped;
        self.results.iter().filter(|&&right| right).count() + usize::from(just_now)
    }

    /// Every step is behind us.
    pub fn is_over(&self) -> bool {
        self.results.len() == self.length()
    }

    /// The last step has been solved.
    pub fn is_passed(&self) -> bool {
        self.results.len() + 1 >= self.length() && self.exercise.is_solved
    }

    /// A lesson waits for the right answer. Elsewhere any answer lets you go on.
    pub fn can_go_on(&self) -> bool {
        let may_skip = self.exercise.has_slipped && !matches!(self.source, Source::Lesson(_));
        !self.is_over() && (self.exercise.is_solved || may_skip)
    }

    pub fn apply(&mut self, action: CourseAction) {
        match action {
            CourseAction::Answer(answer) => self.exercise.answer(answer),
            CourseAction::TakeBack => self.exercise.take_back(),
            CourseAction::LetComputerStart => self.exercise.is_waiting = false,
            CourseAction::ToggleCrib => self.shows_crib = !self.shows_crib,
            CourseAction::Next if self.can_go_on() => {
                self.results.push(!self.exercise.has_slipped);
                if let Some(step) = self.steps.get(self.results.len()) {
                    self.exercise = self.exercise.followed_by(step.clone());
                }
            }
            CourseAction::Next => {}
        }
    }
}
