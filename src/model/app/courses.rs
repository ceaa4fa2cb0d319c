//! Which run of questions is on screen: a lesson, a practice set, or second tries after a game.

use super::{App, Event, Mode};
use crate::model::{
    choices::{Reveal, View},
    course::{Course, CourseAction, Source, lessons::Lesson, practice::SetName, step::Voice},
    review::second_tries,
};

impl App {
    pub fn course(&self) -> Option<&Course> {
        match (self.view(), &self.mode) {
            (View::Learn, _) => self.lesson.as_ref(),
            (View::Practice, _) => self.practice.as_ref(),
            (View::Play, Mode::Retrying(course)) => Some(course),
            _ => None,
        }
    }

    pub(super) fn course_mut(&mut self) -> Option<&mut Course> {
        match (self.view(), &mut self.mode) {
            (View::Learn, _) => self.lesson.as_mut(),
            (View::Practice, _) => self.practice.as_mut(),
            (View::Play, Mode::Retrying(course)) => Some(course),
            _ => None,
        }
    }

    pub fn practice_set(&self) -> SetName {
        let (record, settings) = (self.play.record(), &self.settings);
        let (level, kind, number) = (settings.level, settings.kind, settings.set.unwrap_or(1));
        SetName { seed: record.seed.clone(), rules: record.rules, level, kind, number }
    }

    /// Starts the lesson or set that the settings name, unless it is already under way.
    pub(super) fn keep_courses_current(&mut self) {
        let source = |course: &Option<Course>| course.as_ref().map(|course| course.source.clone());
        if source(&self.lesson) != self.settings.lesson.map(Source::Lesson) {
            self.lesson = self.settings.lesson.and_then(|lesson| {
                let seed = self.draw_seed();
                Course::new(Source::Lesson(lesson), lesson.steps(&seed), lesson.rules(), &seed)
            });
        }
        if self.view() == View::Practice {
            let set = self.practice_set();
            if source(&self.practice) != Some(Source::Practice(set.clone())) {
                self.practice = Course::new(
                    Source::Practice(set.clone()),
                    set.questions(),
                    set.rules,
                    &set.seed,
                );
            }
        }
    }

    pub(super) fn passed_lesson(&self) -> Option<Lesson> {
        match self.lesson.as_ref().filter(|course| course.is_passed())?.source {
            Source::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    pub(super) fn act_in_course(&mut self, action: CourseAction) {
        let Some(course) = self.course_mut().filter(|course| !course.is_over()) else { return };
        course.apply(action);
        if let (Source::Practice(set), true) = (&course.source, course.is_over()) {
            let scored = Event::Scored(set.clone(), course.score(), course.length());
            self.events.push(scored);
        }
    }

    pub(super) fn retry_slips(&mut self) {
        let record = self.play.record();
        let voice = if self.settings.analysis.shows(Reveal::Values) && !record.rules.is_misere() {
            Voice::Values
        } else {
            Voice::Plain
        };
        let steps = second_tries(record, self.play.opponent(), self.settings.layout, voice);
        if let Some(course) = Course::new(Source::Review, steps, record.rules, &record.seed) {
            self.mode = Mode::Retrying(Box::new(course));
        }
    }
}
