use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

/// Focuses the first match, without scrolling the page, which may be someone else's.
pub fn focus(inside: &Element, selector: &str) -> Option<()> {
    let element = inside.query_selector(selector).ok()??;
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok()
}
