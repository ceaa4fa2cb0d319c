//! Keys that work anywhere in the app.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::model::app::Action;

pub fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    let target: Element = event.composed_path().get(0).dyn_into().ok()?;
    if event.alt_key() || target.matches("input, select, textarea").ok()? {
        return None;
    }
    let command = event.ctrl_key() || event.meta_key();
    match (command, event.key().as_str()) {
        (false, "+" | "=") => Some(Action::Resize { larger: true }),
        (false, "-") => Some(Action::Resize { larger: false }),
        (true, "z" | "Z") => Some(if event.shift_key() { Action::Redo } else { Action::Undo }),
        _ => None,
    }
}
