//! Keeps the app on one screen where scrolling is unwelcome: on a projector, and in a frame.

use web_sys::Element;
use yew::Callback;

/// Type shrinks in these steps, as a percentage, and no further: then scrolling is the lesser evil.
const TYPE_STEPS: [i32; 6] = [100, 92, 85, 78, 71, 64];
const SMALLEST_BOARD_PX: i32 = 200;

pub struct Fitting {
    pub shrinks_type: bool,
    /// Inside a frame: told the height that the app would like.
    pub frame: Option<Callback<i32>>,
}

/// The window's width and height and the content's height after the last fitting.
pub type Fitted = Option<[i32; 3]>;

impl Fitting {
    pub fn apply(&self, app: &Element, last: &mut Fitted) -> Option<()> {
        if !self.shrinks_type && self.frame.is_none() {
            return last.take().and_then(|_| set_variables(app, ""));
        }
        let (window, main) = (app.owner_document()?.document_element()?, app.last_element_child()?);
        let sizes = || Some([window.client_width(), window.client_height(), main.client_height()]);
        if *last == sizes() {
            return None;
        }
        let overflow = || app.scroll_height() - window.client_height();
        set_variables(app, "");
        if let Some(frame) = &self.frame {
            frame.emit(natural_height(app));
        }
        let mut variables = String::new();
        for step in TYPE_STEPS.iter().filter(|_| self.shrinks_type) {
            variables = format!("--fit:{step}e-2;");
            set_variables(app, &variables);
            if overflow() <= 0 {
                break;
            }
        }
        if let Some(board) =
            app.query_selector(".hero .board").ok()?.filter(|_| self.frame.is_some())
        {
            // A smaller board can rewrap its words, so it may take a second or third try.
            for _ in (0..3).take_while(|_| overflow() > 0) {
                let (width, height) = (board.client_width(), board.client_height().max(1));
                let width = (width * (height - overflow()) / height).max(SMALLEST_BOARD_PX);
                set_variables(app, &format!("{variables}--squeezed:{width}px"));
            }
        }
        *last = sizes();
        Some(())
    }
}

/// Through the property, which a strict content security policy allows.
fn set_variables(app: &Element, variables: &str) -> Option<()> {
    js_sys::Reflect::set(app, &"style".into(), &variables.into()).ok().map(drop)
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
