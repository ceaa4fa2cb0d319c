//! Settings that have just changed. Each part of the app takes its own from them.

use strum::VariantArray;

use super::{Problems, Query, Setting, Value, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The link or the tag's attributes. A bad value gets a message and the default.
    Link,
    /// A control. A bad value gets a message, and does not cost the value that was there.
    Screen,
    /// A stored preference, or the browser's history. A bad value is from a newer release, and is passed over.
    Store,
}

#[derive(Clone, Debug)]
pub struct Changes {
    pub origin: Origin,
    /// From a link this is all that it says, changed or not.
    query: Query,
    changed: Vec<Setting>,
}

impl Changes {
    pub fn opening(query: Query) -> Self {
        Self::of_link(query, Setting::VARIANTS.into())
    }

    pub fn of_link(query: Query, changed: Vec<Setting>) -> Self {
        Self { origin: Origin::Link, query, changed }
    }

    /// On the page, the address fills in for attributes, but its moves belong to its own board.
    pub fn of_attributes(attributes: Query, changed: Vec<Setting>, address: Query) -> Self {
        let outdated: &[Setting] =
            if changed.contains(&Setting::Board) { &[Setting::Moves] } else { &[] };
        Self::of_link(address.without(&changed).without(outdated).and(attributes), changed)
    }

    /// Every setting in `query` has changed.
    pub fn of(origin: Origin, query: Query) -> Self {
        Self { origin, changed: query.iter().map(|(setting, _)| setting).collect(), query }
    }

    pub fn changed(&self) -> &[Setting] {
        &self.changed
    }

    pub fn touches(&self, settings: &[Setting]) -> bool {
        settings.iter().any(|setting| self.changed.contains(setting))
    }

    /// Whether the setting has a value here, which is not the same as having changed.
    pub fn gives(&self, setting: Setting) -> bool {
        self.query.has(setting)
    }

    /// The page pins the whole game in every link that it writes, which people do not trouble to do.
    pub fn is_as_the_page_writes(&self) -> bool {
        self.gives(Setting::First) && self.gives(Setting::Ending)
    }

    /// With no `view`, a setting that belongs to one view opens it. A hand-in opens its own anyway.
    pub fn implied_view(&self) -> Option<View> {
        let is_new = |&(setting, text): &(Setting, &str)| {
            self.touches(&[setting]) && !text.trim().is_empty()
        };
        let implied =
            self.query.iter().filter(is_new).find_map(|(setting, _)| View::opened_by(setting));
        implied.filter(|&view| view == View::Marks || !self.gives(Setting::View))
    }

    /// Whether the link as a whole leads to this view.
    pub fn opens(&self, view: View) -> bool {
        self.query.opened_view() == Some(view)
    }

    /// Whether a link or a tag may have changed its task, or whom that is for.
    pub fn touches_task(&self) -> bool {
        self.origin == Origin::Link
            && (self.touches_questions()
                || self.touches(&[Setting::View, Setting::Analysis, Setting::HandIn]))
    }

    pub fn touches_questions(&self) -> bool {
        self.touches(&Setting::OF_A_TASK) || self.touches(&[Setting::Game, Setting::Ending])
    }

    pub fn gives_task(&self) -> bool {
        self.query.text(Setting::Task).is_some_and(|text| !text.trim().is_empty())
    }

    /// The value, whether or not it has changed. `None` means that the old one stays.
    pub fn read<T: Value + Default>(&self, problems: &mut Problems) -> Option<T> {
        match self.query.read() {
            Ok(value) => {
                problems.resolve(T::SETTING);
                Some(value)
            }
            Err(_) if self.origin == Origin::Store => None,
            Err(problem) => {
                problems.report(problem);
                (self.origin == Origin::Link).then(T::default)
            }
        }
    }

    /// The new value, if there is one.
    pub fn take<T: Value + Default>(&self, problems: &mut Problems) -> Option<T> {
        self.touches(&[T::SETTING]).then(|| self.read(problems)).flatten()
    }

    pub fn update<T: Value + Default>(&self, value: &mut T, problems: &mut Problems) {
        if let Some(new) = self.take(problems) {
            *value = new;
        }
    }
}
