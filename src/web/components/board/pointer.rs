//! The browser's pointer events, in the board's own units.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::model::board::{
    Device, Geometry, Gesture, Phase, Point, Pointer, PointerInput, Scene, Spot, WIDTH,
};

pub struct PointerListeners {
    pub listener: Callback<PointerEvent>,
    /// Keys, screen readers and scripts click a move's button with no pointer at all.
    pub on_click: Callback<(MouseEvent, Spot)>,
}

#[hook]
pub fn use_pointer(
    board: &NodeRef,
    placed: Rc<(Scene, Geometry)>,
    send: &Callback<Gesture>,
) -> PointerListeners {
    let pointer = use_mut_ref(Pointer::default);
    let clicker = pointer.clone();
    let on_click = use_callback(send.clone(), move |(event, spot): (MouseEvent, Spot), send| {
        let is_explained = clicker.borrow_mut().explains_click(event.time_stamp());
        if event.detail() == 0 || !is_explained {
            send.emit(Gesture::Choose(spot));
        }
    });
    let (board, send) = (board.clone(), send.clone());
    let listener = Callback::from(move |event: PointerEvent| {
        let input = board.cast().and_then(|board| read(&event, &board));
        let gesture =
            input.and_then(|input| pointer.borrow_mut().follow(input, &placed.0, &placed.1));
        gesture.inspect(|&gesture| send.emit(gesture));
    });
    PointerListeners { listener, on_click }
}

fn read(event: &PointerEvent, board: &HtmlElement) -> Option<PointerInput> {
    let phase = match event.type_().as_str() {
        "pointerdown" if event.is_primary() && event.button() == 0 => Phase::Pressed,
        "pointerup" => Phase::Lifted,
        "pointercancel" | "pointerleave" => Phase::Lost,
        _ => Phase::Moved,
    };
    let device = match event.pointer_type().as_str() {
        "mouse" => Device::Mouse,
        _ => Device::Finger(event.pointer_id()),
    };
    let (width, height) = (f64::from(board.offset_width()), f64::from(board.offset_height()));
    let on_screen = board.get_bounding_client_rect();
    let scale = on_screen.width().hypot(on_screen.height()) / width.hypot(height);
    let point =
        offset(event, board).map(|[x, y]| Point { x: x * WIDTH / width, y: y * WIDTH / width });
    Some(PointerInput {
        phase,
        device,
        point,
        pixel: WIDTH / width / scale,
        time_ms: event.time_stamp(),
    })
}

/// Pixels from the board's corner. Offsets undo any transform around us, as client positions do not.
fn offset(event: &PointerEvent, board: &HtmlElement) -> Option<[f64; 2]> {
    let target: HtmlElement = event.target_unchecked_into();
    if target.closest(".middle").ok()?.is_some() {
        return None;
    }
    let corner = match target == *board {
        true => [0, 0],
        false => {
            [target.offset_left() + target.client_left(), target.offset_top() + target.client_top()]
        }
    };
    Some([f64::from(corner[0] + event.offset_x()), f64::from(corner[1] + event.offset_y())])
}
