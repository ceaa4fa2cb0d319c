//! Which keys are ours.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::model::activity::play::KeyPress;

const BOXES: &str = "input:not([type=checkbox]), select, textarea";

fn target(event: &Event) -> Element {
    event.composed_path().get(0).unchecked_into()
}

fn is_on(event: &Event, selector: &str) -> bool {
    target(event).matches(selector).unwrap_or(false)
}

/// A key that may be a shortcut. While a person is typing, only Escape is one.
pub fn press(event: &Event) -> Option<KeyPress> {
    let key_event: &KeyboardEvent = event.unchecked_ref();
    let is_free = key_event.key() == "Escape" || !is_on(event, BOXES);
    (is_free && !key_event.alt_key()).then(|| KeyPress {
        key: in_latin(key_event),
        with_command: key_event.ctrl_key() || key_event.meta_key(),
        with_shift: key_event.shift_key(),
    })
}

/// On a Cyrillic or Arabic keyboard, Ctrl+Z is the key that has Z's place. So it is with a
/// clicker's full stop.
fn in_latin(event: &KeyboardEvent) -> String {
    match event.code().strip_prefix("Key") {
        Some(letter) if !event.key().is_ascii() => letter.into(),
        None if event.code() == "Period" => ".".into(),
        _ => event.key(),
    }
}

fn walks(key: &str) -> bool {
    key.starts_with("Arrow") || matches!(key, "Home" | "End")
}

/// A key that walks or plays moves, pressed on the board itself.
pub fn is_for_moves(event: &Event) -> bool {
    let pressed: &KeyboardEvent = event.unchecked_ref();
    let (key, is_for_browser) = (pressed.key(), pressed.alt_key() || pressed.meta_key());
    (walks(&key) || key == " " || key == "Enter") && !is_for_browser && is_on(event, ".board")
}

/// Whether we or one of our controls used the key, so that the page around us must not use it too.
pub fn is_ours(event: &Event) -> bool {
    let key = event.unchecked_ref::<KeyboardEvent>().key();
    event.default_prevented()
        || match key.as_str() {
            "Escape" | "Tab" => false,
            _ if is_on(event, BOXES) => true,
            " " | "Enter" => is_on(event, "button, summary, input"),
            // A clicker sends these, so they are ours only where they have moved or may scroll something.
            "PageUp" | "PageDown" => is_on(event, ".scroller"),
            _ => walks(&key) && is_on(event, ".move, .grid button, .scroller"),
        }
}
