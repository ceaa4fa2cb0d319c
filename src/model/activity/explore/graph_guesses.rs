use crate::{engine::Outcome, model::store::Fields};

/// What a class has written on a blank graph: the keys of the positions marked P, and of those marked N.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GraphGuesses([Vec<String>; 2]);

const OUTCOMES: [Outcome; 2] = [Outcome::P, Outcome::N];

impl GraphGuesses {
    pub fn read(text: &str) -> Self {
        let fields = Fields::read(text);
        Self(
            OUTCOMES
                .map(|it| fields.text(it.letter()).split_whitespace().map(Into::into).collect()),
        )
    }

    pub fn fields(&self) -> Fields {
        let lists = OUTCOMES.iter().zip(&self.0);
        lists.fold(Fields::default(), |fields, (it, keys)| fields.with(it.letter(), keys.join(" ")))
    }

    pub fn of(&self, key: &str) -> Option<Outcome> {
        self.list_of(key).map(|list| OUTCOMES[list])
    }

    /// From blank to P, to N, and back to blank.
    pub fn cycle(&mut self, key: &str) {
        let next = self.list_of(key).map_or(0, |list| list + 1);
        self.0.iter_mut().for_each(|keys| keys.retain(|other| other != key));
        if let Some(keys) = self.0.get_mut(next) {
            keys.push(key.into());
        }
    }

    fn list_of(&self, key: &str) -> Option<usize> {
        self.0.iter().position(|keys| keys.iter().any(|other| other == key))
    }
}
