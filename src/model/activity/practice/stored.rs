//! A set among the stored work.

use super::Set;
use crate::{
    engine::Rules,
    model::{
        activity::Course,
        question::{Pacing, Progress, Step},
        settings::Query,
    },
};

impl Set {
    pub(super) const KIND: &str = "set";

    pub(super) fn named(name: &str) -> Option<Self> {
        let query = Query::of_key(name);
        Some(Self {
            seed: query.read().ok()?,
            rules: Rules::new(query.read().ok()?, query.read().ok()?),
            level: query.read().ok()?,
            kind: query.read().ok()?,
            number: query.read().ok()?,
            repeats: query.read().ok()?,
        })
    }
}

impl Course for Set {
    const PACING: Pacing = Pacing::TellsAnswer;

    fn key(&self) -> String {
        let game = Query::default()
            .pinning(&self.seed)
            .pinning(&self.rules.game)
            .pinning(&self.rules.ending);
        game.pinning(&self.level)
            .pinning(&self.kind)
            .pinning(&self.number)
            .with(&self.repeats)
            .key(Self::KIND)
    }

    fn seed(&self) -> &str {
        &self.seed.0
    }

    fn steps(&self, _: &Progress) -> Vec<Step> {
        Set::steps(self)
    }
}
