//! Messages to the parent, when the page is in a frame. Nothing listens for messages from it.

use std::cell::Cell;

use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Window;
use yew::Callback;

/// A taller frame can give the parent a scrollbar, which narrows the frame, which shortens it
/// again. Ignoring small savings breaks that loop.
const SMALLEST_SAVING_PX: i32 = 24;

#[derive(Clone)]
pub struct Parent(Window);

impl Parent {
    pub fn find() -> Option<Self> {
        let window = web_sys::window()?;
        window.parent().ok()?.filter(|parent| *parent != window).map(Self)
    }

    /// Passes on an event's detail, with its name as `type`.
    pub fn tell(&self, name: &str, detail: &JsValue) {
        if matches!(name, "kayles-move" | "kayles-end" | "kayles-score") {
            let message = Object::assign(&Object::new(), detail.unchecked_ref());
            Reflect::set(&message, &"type".into(), &name.into()).ok();
            self.post(&message);
        }
    }

    pub fn height_asker(self) -> Callback<i32> {
        let asked = Cell::new(0);
        Callback::from(move |height| {
            if !(asked.get() - SMALLEST_SAVING_PX..=asked.get()).contains(&height) {
                asked.set(height);
                // A JSON string is the one form that both Canvas and PreTeXt read.
                self.post(&format!(r#"{{"subject":"lti.frameResize","height":{height}}}"#).into());
            }
        })
    }

    /// Any site may embed us, and the messages hold nothing private.
    fn post(&self, message: &JsValue) {
        self.0.post_message(message, "*").ok();
    }
}
