//! The second tap of a double tap is meant for the button that took the first. If something else
//! has come under the finger since, the tap is dropped.

use std::{cell::RefCell, rc::Rc};

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, PointerEvent};

use crate::model::board::Point;

const SOON_MS: f64 = 400.0;
const NEAR_PX: f64 = 30.0;

#[derive(Default)]
struct Guard {
    /// The button that was last clicked, and where and when.
    first: Option<(Element, Point, f64)>,
    is_mouse: bool,
    is_dropping: bool,
}

/// `root` must be outside the element that Yew listens on, to hear each event before Yew does.
pub fn guard(root: &EventTarget) -> [EventListener; 4] {
    let guard = Rc::new(RefCell::new(Guard::default()));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    ["pointerdown", "mousedown", "pointerup", "click"].map(|kind| {
        let guard = guard.clone();
        EventListener::new_with_options(root, kind, options, move |event| {
            if guard.borrow_mut().drops(event) {
                event.prevent_default();
                event.stop_propagation();
            }
        })
    })
}

impl Guard {
    fn drops(&mut self, event: &Event) -> bool {
        let pointer: &PointerEvent = event.unchecked_ref();
        let target: Element = event.composed_path().get(0).unchecked_into();
        let button = target.closest("button:not(.move)").ok().flatten();
        let point = Point { x: pointer.client_x().into(), y: pointer.client_y().into() };
        let elsewhere = self.first.as_ref().filter(|(first, ..)| Some(first) != button.as_ref());
        match event.type_().as_str() {
            "pointerdown" => {
                let is_second = |(_, at, time_ms): &(_, Point, f64)| {
                    event.time_stamp() - time_ms < SOON_MS && at.distance(point) < NEAR_PX
                };
                self.is_mouse = pointer.pointer_type() == "mouse";
                self.is_dropping = !self.is_mouse && elsewhere.is_some_and(is_second);
            }
            // The browser counts a mouse's clicks, by its owner's own settings.
            "mousedown" if self.is_mouse => {
                self.is_dropping = pointer.detail() > 1 && elsewhere.is_some()
            }
            // Keys and scripts click with a count of 0.
            "click" if pointer.detail() == 0 => return false,
            "click" if !self.is_dropping => {
                self.first = button.map(|it| (it, point, event.time_stamp()))
            }
            _ => {}
        }
        self.is_dropping
    }
}
