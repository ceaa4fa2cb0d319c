//! Messages to the parent, when the page is in a frame. Nothing listens for messages from it.

use serde::Serialize;
use wasm_bindgen::JsValue;
use web_sys::Window;

use super::js;
use crate::model::activity::Event;

/// A taller frame can give the parent a scrollbar, which narrows the frame, which shortens it
/// again. Ignoring small savings breaks that loop.
const SMALLEST_SAVING_PX: i32 = 24;

#[derive(Clone)]
pub struct Parent {
    window: Window,
    asked_height: i32,
}

#[derive(Serialize)]
struct Typed<'a> {
    r#type: &'static str,
    #[serde(flatten)]
    detail: &'a Event,
}

#[derive(Serialize)]
struct Resize {
    subject: &'static str,
    height: i32,
}

impl Parent {
    pub fn find() -> Option<Self> {
        let own = web_sys::window()?;
        let window = own.parent().ok()?.filter(|parent| *parent != own)?;
        Some(Self { window, asked_height: 0 })
    }

    pub fn tell(&self, event: &Event) {
        if matches!(event, Event::Moved { .. } | Event::Ended { .. } | Event::Scored { .. }) {
            self.post(&js::value(&Typed { r#type: event.name(), detail: event }));
        }
    }

    pub fn ask_for_height(&mut self, height: i32) {
        if !(self.asked_height - SMALLEST_SAVING_PX..=self.asked_height).contains(&height) {
            self.asked_height = height;
            let message = js::value(&Resize { subject: "lti.frameResize", height });
            // Some hosts read only an object, and pages written for the string still need it.
            self.post(&message);
            js_sys::JSON::stringify(&message).inspect(|text| self.post(text)).ok();
        }
    }

    /// Any site may embed us, and the messages hold nothing private.
    fn post(&self, message: &JsValue) {
        self.window.post_message(message, "*").ok();
    }
}
