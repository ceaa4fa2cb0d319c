//! A call that waits for the next frame to be painted.

use std::{cell::Cell, rc::Rc};

use gloo::{
    render::{AnimationFrame, request_animation_frame},
    timers::callback::Timeout,
};

/// A hidden tab has no frames, so the wait ends after this long anyway.
const LONGEST_WAIT_MS: u32 = 200;

/// Dropping it cancels the call.
pub struct AfterPaint {
    _frame: AnimationFrame,
    _timer: Rc<Cell<Timeout>>,
}

impl AfterPaint {
    pub fn new(call: impl Fn() + Clone + 'static) -> Self {
        let timer = Rc::new(Cell::new(Timeout::new(LONGEST_WAIT_MS, call.clone())));
        let shared = timer.clone();
        // A timer set from an animation frame fires once that frame is painted.
        let frame = request_animation_frame(move |_| shared.set(Timeout::new(0, call)));
        Self { _frame: frame, _timer: timer }
    }
}
