//! What was on screen when the host last drew, to tell where the scroll and the focus should go.

use crate::model::activity::{Effect, Event, Location};

/// What the focus knows the menu by, as it knows a dialog by its name.
const MENU: &str = "menu";

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub location: Location,
    /// Its number and its board.
    pub question: Option<(usize, String)>,
    pub shows_menu: bool,
}

impl Seen {
    /// Adds to the effects of a change that began on the `last` screen and ended on this one.
    pub fn follow(&self, last: &Self, effects: &mut Vec<Effect>) {
        let is_new_screen = (&self.location, &self.question) != (&last.location, &last.question);
        if is_new_screen && !effects.contains(&Effect::ScrollToCurrent) {
            effects.push(Effect::ScrollToTop);
        }
        // With a new board to play on, that is where a person goes next.
        let has_new_board =
            effects.iter().any(|it| matches!(it, Effect::Event(Event::Changed { .. })));
        let is_back = self.cover().is_none() && self.location.settings == last.location.settings;
        let closed = last.cover().filter(|_| is_back && !has_new_board).map(Into::into);
        effects.push(Effect::Focus { is_new_screen, closed });
    }

    fn cover(&self) -> Option<&str> {
        self.shows_menu.then_some(MENU).or(self.location.cover.as_deref())
    }
}
