//! On the page, brings new feedback into view, and starts each new screen at its top.

use web_sys::Element;

const MARGIN_PX: f64 = 8.0;

/// The elements that were last drawn.
#[derive(Default)]
pub struct Scrolling {
    heading: Option<Element>,
    feedback: Option<Element>,
}

impl Scrolling {
    /// It scrolls this window alone: `scrollIntoView` would move the page around a frame as well.
    pub fn follow(&mut self, app: &Element) -> Option<()> {
        let find = |selector| app.query_selector(selector).ok().flatten();
        let now = Self { heading: find(".heading, .set-up"), feedback: find(".feedback") };
        let before = std::mem::replace(self, now);
        let window = web_sys::window()?;
        if self.feedback.is_some() && self.feedback != before.feedback {
            let bottom = find(".response")?.get_bounding_client_rect().bottom() + MARGIN_PX;
            let hidden = bottom - window.inner_height().ok()?.as_f64()?;
            window.scroll_by_with_x_and_y(0.0, hidden.max(0.0));
        } else if self.heading != before.heading {
            window.scroll_to_with_x_and_y(0.0, 0.0);
        }
        Some(())
    }
}
