//! Keeps the keyboard's place when the control that had it goes away.

use wasm_bindgen::JsCast;
use web_sys::{Element, ShadowRoot};

use crate::{model::activity::Landing, web::components::focus};

const HEADING: &str = ".heading[tabindex]";
/// Where focus goes, best first.
const LANDINGS: [&str; 6] = [
    "[data-next], .go-back, .next-step, .sides button",
    ".box[data-answer], .picture:has(.pieces) ~ * [data-answer]",
    ".move[tabindex='0']",
    ".board[tabindex]",
    HEADING,
    ".main button",
];

pub fn focused(inside: &Element) -> Option<Element> {
    inside.get_root_node().unchecked_into::<ShadowRoot>().active_element()
}

/// Call only if the focus was inside before drawing: it is never taken from the host.
pub fn restore(app: &Element, landing: Landing) {
    // For the keyboard, the board itself holds focus only while it has no move to offer.
    if focused(app).is_none_or(|it| it.matches(".board:focus-visible").unwrap_or(false)) {
        let first = (landing == Landing::Heading).then_some(HEADING);
        first.into_iter().chain(LANDINGS).find_map(|selector| focus(app, selector));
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
