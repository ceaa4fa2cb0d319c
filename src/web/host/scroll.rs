//! On the page, brings new feedback into view, and starts each new screen at its top.

use web_sys::Element;

use crate::model::activity::ScrollTo;

const MARGIN_PX: f64 = 8.0;

/// It scrolls this window alone: `scrollIntoView` would move the page around a frame as well.
pub fn scroll(app: &Element, to: ScrollTo) -> Option<()> {
    let window = web_sys::window()?;
    match to {
        ScrollTo::Top => window.scroll_to_with_x_and_y(0.0, 0.0),
        ScrollTo::Feedback => {
            let bottom = app.query_selector(".response").ok()??.get_bounding_client_rect().bottom();
            let hidden = bottom + MARGIN_PX - window.inner_height().ok()?.as_f64()?;
            window.scroll_by_with_x_and_y(0.0, hidden.max(0.0));
        }
    }
    Some(())
}
