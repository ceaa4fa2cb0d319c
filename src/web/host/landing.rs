//! Keeps the keyboard's place when the control that had it goes away.

use wasm_bindgen::JsCast;
use web_sys::{Element, ShadowRoot};

use crate::web::components::focus;

/// Where focus goes, best first.
const LANDINGS: [&str; 6] = [
    "[data-next], .go-back, .next-step, .sides button",
    ".box[data-answer], .picture:has(.pieces) ~ * [data-answer]",
    ".move[tabindex='0']",
    ".board[tabindex]",
    ".heading[tabindex]",
    ".main button",
];
/// Where it goes when a whole new question or dialog has replaced the old one.
const NEW_HEADING: &str = ".heading[tabindex]:not([data-seen])";

pub fn focused(inside: &Element) -> Option<Element> {
    inside.get_root_node().unchecked_into::<ShadowRoot>().active_element()
}

/// Call after drawing. Focus moves only if it was inside before: it is never taken from the host.
pub fn restore(app: &Element, had_focus: bool) {
    // For the keyboard, the board itself holds focus only while it has no move to offer.
    let is_settled =
        focused(app).is_some_and(|it| !it.matches(".board:focus-visible").unwrap_or(false));
    if had_focus && !is_settled {
        focus(app, NEW_HEADING)
            .or_else(|| LANDINGS.iter().find_map(|selector| focus(app, selector)));
    }
    if let Ok(Some(heading)) = app.query_selector(NEW_HEADING) {
        heading.set_attribute("data-seen", "").ok();
    }
}

/// After a dialog. The button that opened it may have folded away behind Menu.
pub fn return_to_opener(app: &Element, dialog: &str) {
    let opener = format!("[data-opens='{dialog}']");
    for selector in [&format!(".main {opener}"), &opener, ".menu-button"] {
        focus(app, selector);
        if focused(app).is_some_and(|element| element.matches(selector).unwrap_or(false)) {
            return;
        }
    }
}
