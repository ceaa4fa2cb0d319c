//! A knock when skittles fall, and a chime when stars arrive.

use web_sys::Element;

use super::hooks::Hooks;

/// The elements that were last drawn.
#[derive(Default)]
pub struct Sounds([Option<Element>; 2]);

impl Sounds {
    /// Without `hooks` it keeps up in silence.
    pub fn follow(&mut self, app: &Element, hooks: Option<&Hooks>) {
        for (seen, (selector, sound)) in
            self.0.iter_mut().zip([(".fallen", "knock"), (".earned", "chime")])
        {
            let now = app.query_selector(selector).ok().flatten();
            if now.is_some() && now != *seen {
                hooks.inspect(|hooks| hooks.sound(sound));
            }
            *seen = now;
        }
    }
}
