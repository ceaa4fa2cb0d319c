//! Keeps a projected view on one screen, because nobody wants to scroll in front of a class.

use web_sys::Element;

/// Type shrinks in these steps, as a percentage, and no further: then scrolling is the lesser evil.
const STEPS: [u8; 6] = [100, 92, 85, 78, 71, 64];

pub fn to_window(app: &Element, must_fit: bool) -> Option<()> {
    if !must_fit {
        return app.remove_attribute("data-fit").ok();
    }
    let window = app.owner_document()?.document_element()?;
    for step in STEPS {
        app.set_attribute("data-fit", &step.to_string()).ok()?;
        if app.scroll_height() <= window.client_height() + 1 {
            break;
        }
    }
    Some(())
}
