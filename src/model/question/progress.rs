use std::fmt;

use crate::model::store::Fields;

/// How far a run has got. It displays as it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// How many times the run has been started.
    pub sitting: usize,
    pub seed: String,
    /// For each question that is behind us, whether it was right at the first try.
    pub marks: Vec<bool>,
    /// How many steps the pupil has gone back from the furthest.
    pub back: usize,
    /// How many fresh questions the furthest step has needed.
    pub slips: usize,
    /// What has been done to the question on screen, with spaces between.
    pub deeds: String,
}

impl Progress {
    pub fn new(seed: &str, sitting: usize) -> Self {
        Self {
            sitting,
            seed: seed.into(),
            marks: Vec::new(),
            back: 0,
            slips: 0,
            deeds: String::new(),
        }
    }

    pub fn read(text: &str) -> Self {
        let fields = Fields::read(text);
        Self {
            sitting: fields.get("attempt").unwrap_or(1),
            seed: fields.text("seed").into(),
            marks: fields.text("marks").chars().map(|mark| mark == '1').collect(),
            back: fields.get("back").unwrap_or(0),
            slips: fields.get("slips").unwrap_or(0),
            deeds: fields.text("done").into(),
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.marks.is_empty() || self.slips > 0 || !self.deeds.is_empty()
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks: String =
            self.marks.iter().map(|&is_right| if is_right { '1' } else { '0' }).collect();
        let fields = Fields::default().with("attempt", self.sitting).with("seed", &self.seed);
        let counts = [("back", self.back), ("slips", self.slips)]
            .into_iter()
            .filter(|&(_, count)| count > 0);
        counts
            .fold(fields.with("marks", marks), |fields, (name, count)| fields.with(name, count))
            .with("done", &self.deeds)
            .fmt(f)
    }
}
