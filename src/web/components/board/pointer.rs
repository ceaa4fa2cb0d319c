//! The browser's pointer events, in the board's own units.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::Element;

use super::layer::Layer;
use crate::{
    engine::Move,
    model::board::{
        Device, Geometry, Gesture, Point, Pointer, PointerInput, PointerPhase, Projection, Scene,
        WIDTH,
    },
    web::components::prelude::*,
};

/// The smallest target that WCAG 2.2 allows without another way to reach it.
const SMALLEST_TARGET_PX: f64 = 24.0;
const TAP_SLOP_PX: f64 = 10.0;

pub struct PointerListeners {
    pub listener: Callback<PointerEvent>,
    /// Keys, screen readers and scripts click a move's button with no pointer at all.
    pub on_click: Callback<(MouseEvent, Move)>,
}

#[hook]
pub fn use_pointer(
    board: &NodeRef,
    placed: Rc<(Rc<Scene>, Geometry)>,
    send: &Callback<Gesture>,
) -> PointerListeners {
    let pointer = use_mut_ref(Pointer::default);
    let holder = pointer.clone();
    // Yew's own touch listeners are passive, and so cannot stop a scroll.
    use_effect_with(board.clone(), |board| {
        let hold = move |event: &Event| {
            if event.cancelable() && holder.borrow().holds_the_page(event.time_stamp()) {
                event.prevent_default();
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = board
            .get()
            .map(|board| EventListener::new_with_options(&board, "touchmove", options, hold));
        move || drop(listener)
    });
    let clicker = pointer.clone();
    let on_click = use_callback(send.clone(), move |(event, mv): (MouseEvent, Move), send| {
        let is_explained = clicker.borrow_mut().explains_click(event.time_stamp());
        if event.detail() == 0 || !is_explained {
            send.emit(Gesture::Play(mv));
        }
    });
    let (board, send) = (board.clone(), send.clone());
    let projection = use_mut_ref(|| None);
    let listener = Callback::from(move |event: PointerEvent| {
        // Measuring makes the browser lay the page out, and a lift is where the last event was.
        if event.type_() != "pointerup" || projection.borrow().is_none() {
            projection.replace(board.cast().and_then(|board| measure(&board)));
        }
        let input =
            projection.borrow().as_ref().and_then(|it| read(&event, it, placed.1.sizes.height));
        let gesture =
            input.and_then(|input| pointer.borrow_mut().follow(input, &placed.0, &placed.1));
        if let Some(gesture) = gesture {
            send.emit(gesture);
        }
    });
    PointerListeners { listener, on_click }
}

fn read(event: &PointerEvent, projection: &Projection, height: f64) -> Option<PointerInput> {
    let phase = match event.type_().as_str() {
        "pointerdown" if event.is_primary() && event.button() == 0 => PointerPhase::Pressed,
        "pointerup" => PointerPhase::Lifted,
        "pointercancel" | "pointerleave" => PointerPhase::Lost,
        _ => PointerPhase::Moved,
    };
    let device = match event.pointer_type().as_str() {
        "mouse" => Device::Mouse,
        _ => Device::Finger(event.pointer_id()),
    };

    // A position is rounded down to a whole pixel.
    let [u, v] = projection.shares(Point {
        x: f64::from(event.client_x()) + 0.5,
        y: f64::from(event.client_y()) + 0.5,
    });
    let is_in_the_middle =
        event.target_unchecked_into::<Element>().closest(".middle").ok()?.is_some();
    let point = (!is_in_the_middle).then_some(Point { x: u * WIDTH, y: v * height });
    Some(PointerInput {
        phase,
        device,
        point,
        smallest_target: SMALLEST_TARGET_PX * WIDTH / projection.width(),
        tap_slop: TAP_SLOP_PX * WIDTH / projection.width(),
        time_ms: event.time_stamp(),
    })
}

/// Where the board's corners are on screen.
fn measure(board: &Element) -> Option<Projection> {
    let corners = board.query_selector(".corners").ok()??.children();
    let corner = |index| {
        let bounds = corners.item(index)?.get_bounding_client_rect();
        Some(Point { x: bounds.x() + bounds.width() / 2.0, y: bounds.y() + bounds.height() / 2.0 })
    };
    Some(Projection([corner(0)?, corner(1)?, corner(2)?, corner(3)?]))
}

/// Unseen marks, whose places on screen show how the page has transformed the board.
#[autoprops]
#[component]
pub fn Corners(height: f64) -> Html {
    html! {
        <Layer class="corners">
            for (x, y) in [(0.0, 0.0), (WIDTH, 0.0), (WIDTH, height), (0.0, height)] {
                <circle cx={x.to_string()} cy={y.to_string()} r="1" fill="transparent" />
            }
        </Layer>
    }
}
