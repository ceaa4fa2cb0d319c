//! Keeps a person's place: the focus when its control goes away, and the scroll when feedback comes.

use wasm_bindgen::JsCast;
use web_sys::{Element, ShadowRoot};

use crate::web::components::focus;

const HEADING: &str = ".heading[tabindex]";
const CURRENT: &str = ".ladder [aria-current='step']";
/// Where a new screen starts. A puzzle is to be played at once, and its board has its name.
const STARTS: [&str; 3] = [
    ".puzzle :is(.sides button, .move[tabindex='0'])",
    ".ladder.resumed [aria-current='step']",
    HEADING,
];
/// Where focus goes, best first.
const LANDINGS: [&str; 6] = [
    "[data-next], .go-back, .sides button",
    ".box[data-answer], .picture:has(.pieces) ~ * [data-answer]",
    ".move[tabindex='0']",
    ".board[tabindex]",
    HEADING,
    ".main button",
];

const MARGIN_PX: f64 = 8.0;

/// It scrolls this window alone: `scrollIntoView` would move the page around a frame as well.
pub fn scroll_to_feedback(app: &Element) -> Option<()> {
    let window = web_sys::window()?;
    let height = window.inner_height().ok()?.as_f64()?;
    let place = |selector| Some(app.query_selector(selector).ok()??.get_bounding_client_rect());
    // On a phone the tabs cover the foot of the window.
    let floor = place(".views").map(|tabs| tabs.top()).filter(|&top| top > height / 2.0);
    let feedback = place(".clearing").or_else(|| place(".response"))?;
    let hidden = feedback.bottom() + MARGIN_PX - floor.unwrap_or(height);
    window.scroll_by_with_x_and_y(0.0, hidden.max(0.0));
    Some(())
}

/// Brings it to the middle of this window.
pub fn scroll_to_current(app: &Element) -> Option<()> {
    let (window, current) = (web_sys::window()?, app.query_selector(CURRENT).ok()??);
    let middle = window.inner_height().ok()?.as_f64()? / 2.0;
    window.scroll_by_with_x_and_y(0.0, current.get_bounding_client_rect().bottom() - middle);
    Some(())
}

pub fn focused(inside: &Element) -> Option<Element> {
    inside.get_root_node().unchecked_into::<ShadowRoot>().active_element()
}

/// Call only if the focus was inside before drawing: it is never taken from the host.
pub fn restore(app: &Element, is_new_screen: bool, closed: Option<&str>) {
    // For the keyboard, the board itself holds focus only while it has no move to offer.
    if focused(app).is_none_or(|it| it.matches(".board:focus-visible").unwrap_or(false)) {
        let openers =
            closed.map(|name| [".main ", ""].map(|part| format!("{part}[data-opens~='{name}']")));
        let openers = openers.iter().flatten().map(String::as_str);
        let starts = STARTS.into_iter().filter(|_| is_new_screen);
        openers.chain(starts).chain(LANDINGS).find_map(|selector| focus(app, selector));
    }
}
