use std::fmt;

use super::FirstTry;
use crate::model::store::Fields;

/// How far a run has got. `Display` writes it for storage, and `read` reads that back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// How many times the run has been started.
    pub attempt_number: usize,
    pub seed: String,
    /// For each question that is behind us, whether it was right at the first try.
    pub marks: Vec<bool>,
    /// The same questions' answers, in a set or a task.
    pub tries: Vec<FirstTry>,
    /// As the pupil typed it, to hand in.
    pub name: String,
    /// Drawn at random when the name is first typed, to tell two pupils of one name apart.
    pub pupil: String,
    /// How many steps the pupil has gone back from the furthest.
    pub back: usize,
    /// How many fresh questions the furthest step has needed.
    pub slips: usize,
    /// What has been done to the question on screen, with spaces between.
    pub log: String,
}

impl Progress {
    pub fn new(seed: &str, attempt_number: usize) -> Self {
        Self { attempt_number, seed: seed.into(), ..Self::default() }
    }

    pub fn read(text: &str) -> Self {
        let fields = Fields::read(text);
        Self {
            attempt_number: fields.get("attempt").unwrap_or(1),
            seed: fields.text("seed").into(),
            marks: fields.text("marks").chars().map(|mark| mark == '1').collect(),
            tries: fields.text("tries").split_terminator('_').map(FirstTry::read).collect(),
            name: fields.text("name").into(),
            pupil: fields.text("pupil").into(),
            back: fields.get("back").unwrap_or(0),
            slips: fields.get("slips").unwrap_or(0),
            log: fields.text("done").into(),
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.marks.is_empty() || self.slips > 0 || !self.log.is_empty()
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks: String =
            self.marks.iter().map(|&is_right| if is_right { '1' } else { '0' }).collect();
        let fields =
            Fields::default().with("attempt", self.attempt_number).with("seed", &self.seed);
        let count = |count: usize| if count > 0 { count.to_string() } else { String::new() };
        let tries = self.tries.iter().map(|first| format!("{first}_")).collect();
        let others = [
            ("back", count(self.back)),
            ("slips", count(self.slips)),
            ("tries", tries),
            ("name", self.name.clone()),
            ("pupil", self.pupil.clone()),
        ];
        others
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .fold(fields.with("marks", marks), |fields, (name, text)| fields.with(name, text))
            .with("done", &self.log)
            .fmt(f)
    }
}
