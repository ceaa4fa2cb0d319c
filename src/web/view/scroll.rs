//! On the page, brings new feedback into view, and starts each new screen at its top.

use web_sys::Element;

/// The heading and the feedback as they were last drawn.
#[derive(Default)]
pub struct Seen([Option<String>; 2]);

/// It scrolls this window alone: `scrollIntoView` would move the page around a frame as well.
pub fn follow(app: &Element, seen: &mut Seen) -> Option<()> {
    let find = |selector| app.query_selector(selector).ok().flatten();
    let now = [".question, .heading, .set-up", ".feedback"]
        .map(|selector| find(selector)?.text_content());
    let [heading, feedback] = std::mem::replace(&mut seen.0, now.clone());
    let window = web_sys::window()?;
    if now[1].is_some() && now[1] != feedback {
        let below = find(".response")?.get_bounding_client_rect().bottom() + 8.0
            - window.inner_height().ok()?.as_f64()?;
        window.scroll_by_with_x_and_y(0.0, below.max(0.0));
    } else if now[0] != heading {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
    Some(())
}
