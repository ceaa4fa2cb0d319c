//! Keys that work wherever the focus is.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::model::activity::play::KeyPress;

/// `None` while a person is typing.
pub fn press(event: &Event) -> Option<KeyPress> {
    let event: &KeyboardEvent = event.unchecked_ref();
    let target: Element = event.composed_path().get(0).dyn_into().ok()?;
    (!event.alt_key() && !target.matches("input, select, textarea").ok()?).then(|| KeyPress {
        key: event.key(),
        with_command: event.ctrl_key() || event.meta_key(),
        with_shift: event.shift_key(),
    })
}
