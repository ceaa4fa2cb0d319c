//! Keeps the app inside a frame, where scrolling is unwelcome.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::frame::Parent;

const SMALLEST_BOARD_PX: i32 = 200;

pub struct Fitting {
    /// It is told the height that the app would like.
    parent: Parent,
    /// The window's width and height and the content's height after the last fitting.
    fitted: Option<[i32; 3]>,
}

impl Fitting {
    pub fn new(parent: Parent) -> Self {
        Self { parent, fitted: None }
    }

    pub fn apply(&mut self, app: &Element) -> Option<()> {
        let style = app.unchecked_ref::<HtmlElement>().style();

        let (window, main) = (app.owner_document()?.document_element()?, app.last_element_child()?);
        let sizes = || Some([window.client_width(), window.client_height(), main.client_height()]);
        if self.fitted == sizes() {
            return None;
        }
        let overflow = || app.scroll_height() - window.client_height();
        style.set_css_text("");
        let wanted = natural_height(app);
        self.parent.ask_for_height(wanted);
        // A question fills the window, and must leave room for what is under it if that was granted.
        if wanted <= window.client_height() && overflow() > 0 {
            style.set_property("--spill", &format!("{}px", overflow())).ok()?;
        }
        // Games and questions size their own boards, in their styles.
        if let Some(board) = app.query_selector(".figure .board").ok()? {
            // A smaller board can rewrap its words, so it may take a second or third try.
            for _ in (0..3).take_while(|_| overflow() > 0) {
                let (width, height) = (board.client_width(), board.client_height().max(1));
                let width = (width * (height - overflow()) / height).max(SMALLEST_BOARD_PX);
                style.set_property("--squeezed", &format!("{width}px")).ok()?;
            }
        }
        self.fitted = sizes();
        Some(())
    }
}

/// The height that the app would have as a tag. That depends on its width alone, so a parent that
/// grants it cannot start a resize loop.
fn natural_height(app: &Element) -> i32 {
    let classes = app.class_name();
    app.set_class_name("app");
    let height = app.get_bounding_client_rect().height().ceil() as i32;
    app.set_class_name(&classes);
    height
}
