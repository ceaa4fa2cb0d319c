//! Mouse, finger and pen, turned into gestures.

use std::{cell::RefCell, rc::Rc};

use web_sys::Element;
use yew::prelude::*;

use super::{
    Drawn,
    geometry::{Point, WIDTH},
    hit::{Precision, hit},
    moves::spot_of,
};
use crate::{
    model::{
        aim::{Gesture, Spot},
        app::Action,
    },
    web::view::widgets::Sender,
};

/// The smallest target that WCAG 2.2 allows without another way to reach it.
const SMALLEST_TARGET_PX: f64 = 24.0;
/// A finger that travels further than this is sliding, not tapping.
const TAP_SLOP_PX: f64 = 10.0;
/// A click this soon after a pointer was lifted is the same act.
const SAME_ACT_MS: f64 = 700.0;

#[derive(Default)]
pub struct PressState {
    press: Option<Press>,
    pointed: Option<Spot>,
    lifted_at: Option<f64>,
}

struct Press {
    pointer: i32,
    from: Point,
    is_sliding: bool,
    /// A press made on an earlier board plays nothing.
    drawn: Drawn,
}

#[derive(Clone)]
pub struct Pointer {
    pub node: NodeRef,
    pub drawn: Drawn,
    pub press: Rc<RefCell<PressState>>,
    pub send: Sender,
}

impl Pointer {
    pub fn on_pointer(self) -> Callback<PointerEvent> {
        Callback::from(move |event: PointerEvent| {
            self.emit(self.follow(&event));
        })
    }

    /// Keys, screen readers and scripts click a move's button with no pointer at all.
    pub fn on_click(&self) -> Callback<MouseEvent> {
        let pointer = self.clone();
        Callback::from(move |event: MouseEvent| {
            let lifted_at = pointer.press.borrow_mut().lifted_at.take();
            if event.detail() == 0
                || lifted_at.is_none_or(|time| event.time_stamp() - time > SAME_ACT_MS)
            {
                pointer.emit(spot_of(&event, pointer.drawn.parts().0).map(Gesture::Choose));
            }
        })
    }

    fn emit(&self, gesture: Option<Gesture>) {
        if let Some(gesture) = gesture {
            self.send.emit(Action::Board(gesture));
        }
    }

    fn follow(&self, event: &PointerEvent) -> Option<Gesture> {
        let (scene, geometry) = self.drawn.parts();
        let bounds = self.node.cast::<Element>()?.get_bounding_client_rect();
        let unit = f64::from(WIDTH) / bounds.width();
        let along = |client: i32, edge: f64| ((f64::from(client) + 0.5 - edge) * unit) as i32;
        let point = Point {
            x: along(event.client_x(), bounds.left()),
            y: along(event.client_y(), bounds.top()),
        };
        let is_finger = event.pointer_type() != "mouse";
        let spacing = geometry.sizes.pitch / if scene.is_dense() { 2 } else { 1 };
        let is_coarse = is_finger && f64::from(spacing) < SMALLEST_TARGET_PX * unit;
        let kind = event.type_();

        let state = &mut *self.press.borrow_mut();
        let is_on_a_control =
            event.target_unchecked_into::<Element>().closest(".middle").ok()?.is_some();
        if kind == "pointerdown" && event.is_primary() && event.button() == 0 {
            let press = Press {
                pointer: event.pointer_id(),
                from: point,
                is_sliding: false,
                drawn: self.drawn.clone(),
            };
            state.press = (!is_on_a_control).then_some(press);
        }
        let mut press = state
            .press
            .as_mut()
            .filter(|press| press.pointer == event.pointer_id() && press.drawn == self.drawn);
        if let Some(press) = &mut press {
            press.is_sliding |=
                is_finger && f64::from(press.from.distance(point)) > TAP_SLOP_PX * unit;
        }
        let precision = match &press {
            _ if is_coarse => Precision::Coarse((SMALLEST_TARGET_PX * unit) as i32),
            Some(press) if press.is_sliding => Precision::Sliding,
            _ => Precision::Exact,
        };
        let is_pressed = press.is_some();
        let spot = hit(point, precision, scene, geometry)
            .filter(|_| is_pressed || !(is_finger || is_on_a_control));

        match kind.as_str() {
            "pointerup" => {
                *state =
                    PressState { lifted_at: Some(event.time_stamp()), ..PressState::default() };
                is_pressed.then_some(match spot {
                    Some(spot) if is_coarse => Gesture::Hold(spot),
                    Some(spot) if is_finger => Gesture::Tap(spot),
                    Some(spot) => Gesture::Choose(spot),
                    None => Gesture::Cancel,
                })
            }
            "pointercancel" | "pointerleave" => {
                state.press = None;
                state.pointed.take().map(|_| Gesture::Point(None))
            }
            _ => (std::mem::replace(&mut state.pointed, spot) != spot)
                .then_some(Gesture::Point(spot)),
        }
    }
}
