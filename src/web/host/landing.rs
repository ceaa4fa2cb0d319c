//! Keeps a person's place: the focus when its control goes away, and the scroll when feedback comes.

use wasm_bindgen::JsCast;
use web_sys::{Element, ShadowRoot};

use crate::web::components::focus;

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

const MARGIN_PX: f64 = 8.0;

/// It scrolls this window alone: `scrollIntoView` would move the page around a frame as well.
pub fn scroll_to_feedback(app: &Element) -> Option<()> {
    let (window, response) = (web_sys::window()?, app.query_selector(".response").ok()??);
    let hidden = response.get_bounding_client_rect().bottom() + MARGIN_PX
        - window.inner_height().ok()?.as_f64()?;
    window.scroll_by_with_x_and_y(0.0, hidden.max(0.0));
    Some(())
}

pub fn focused(inside: &Element) -> Option<Element> {
    inside.get_root_node().unchecked_into::<ShadowRoot>().active_element()
}

/// Call only if the focus was inside before drawing: it is never taken from the host.
pub fn restore(app: &Element, is_new_screen: bool) {
    // For the keyboard, the board itself holds focus only while it has no move to offer.
    if focused(app).is_none_or(|it| it.matches(".board:focus-visible").unwrap_or(false)) {
        let first = is_new_screen.then_some(HEADING);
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
