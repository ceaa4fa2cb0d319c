//! Keys that work wherever the focus is, while the game is on screen.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::model::{
    app::{Action, App, Start},
    choices::View,
};

pub fn shortcut(event: &KeyboardEvent, app: &App) -> Option<Action> {
    if !app.has_all_controls()
        || app.view() != View::Play
        || app.panel.is_some()
        || app.course().is_some()
    {
        return None;
    }
    let target: Element = event.composed_path().get(0).dyn_into().ok()?;
    if event.alt_key() || target.matches("input, select, textarea").ok()? {
        return None;
    }
    let command = event.ctrl_key() || event.meta_key();
    match (command, event.key().as_str()) {
        (false, "+" | "=") => Some(Action::Begin(Start::Resize { larger: true })),
        (false, "-") => Some(Action::Begin(Start::Resize { larger: false })),
        (true, "z" | "Z") => Some(if event.shift_key() { Action::Redo } else { Action::Undo }),
        _ => None,
    }
}
