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
    /// What has been done to the question on screen, with spaces between.
    pub deeds: String,
}

impl Progress {
    pub fn new(seed: &str, sitting: usize) -> Self {
        Self { sitting, seed: seed.into(), marks: Vec::new(), deeds: String::new() }
    }

    pub fn read(text: &str) -> Self {
        let fields = Fields::read(text);
        Self {
            sitting: fields.get("attempt").unwrap_or(1),
            seed: fields.text("seed").into(),
            marks: fields.text("marks").chars().map(|mark| mark == '1').collect(),
            deeds: fields.text("done").into(),
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.marks.is_empty() || !self.deeds.is_empty()
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks: String =
            self.marks.iter().map(|&is_right| if is_right { '1' } else { '0' }).collect();
        let fields = Fields::default().with("attempt", self.sitting).with("seed", &self.seed);
        fields.with("marks", marks).with("done", &self.deeds).fmt(f)
    }
}
