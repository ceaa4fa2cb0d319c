//! Mouse, finger and pen, turned into gestures.

use super::{
    Geometry, Gesture, Point, Scene, Spot,
    hit::{Precision, hit},
};
use crate::engine::Board;

/// A finger that rests this long before it moves slides the preview. One that does not is scrolling.
const REST_MS: f64 = 300.0;
/// A click this soon after a pointer was lifted is the same act.
const SAME_ACT_MS: f64 = 700.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// The main button went down, or the first finger did.
    Pressed,
    Moved,
    Lifted,
    /// It left the board, or the browser took it for scrolling.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    /// A pen counts as one, and each has its number.
    Finger(i32),
}

#[derive(Clone, Copy, Debug)]
pub struct PointerInput {
    pub phase: PointerPhase,
    pub device: Device,
    /// `None` over the words and buttons in the middle.
    pub point: Option<Point>,
    /// A finger cannot aim at anything smaller. Like all lengths here, it is in the board's units.
    pub smallest_target: f64,
    /// A finger that travels further than this is not tapping.
    pub tap_slop: f64,
    pub time_ms: f64,
}

#[derive(Debug, Default)]
pub struct Pointer {
    press: Option<Press>,
    pointed: Option<Spot>,
    lifted_at: Option<f64>,
}

#[derive(Debug)]
struct Press {
    device: Device,
    from: Point,
    time_ms: f64,
    is_sliding: bool,
    /// A press made on an earlier board plays nothing.
    board: Board,
}

impl Pointer {
    pub fn follow(
        &mut self,
        input: PointerInput,
        scene: &Scene,
        geometry: &Geometry,
    ) -> Option<Gesture> {
        let PointerInput { phase, device, point, smallest_target, tap_slop, time_ms } = input;
        let is_finger = device != Device::Mouse;
        let spacing = geometry.sizes.pitch / if scene.is_dense() { 2.0 } else { 1.0 };
        let is_coarse = is_finger && spacing < smallest_target;

        if phase == PointerPhase::Pressed {
            self.press = point.map(|from| Press {
                device,
                from,
                time_ms,
                is_sliding: false,
                board: scene.board,
            });
        }
        let is_this = |press: &Press| (press.device, press.board) == (device, scene.board);
        if let Some(press) = self.press.as_mut().filter(|press| is_finger && is_this(press))
            && point.is_none_or(|point| press.from.distance(point) > tap_slop)
        {
            press.is_sliding |= time_ms - press.time_ms >= REST_MS;
            self.press.take_if(|press| !press.is_sliding);
        }
        let press = self.press.as_ref().filter(|press| is_this(press));
        let precision = match &press {
            _ if is_coarse => Precision::Coarse(smallest_target),
            Some(press) if press.is_sliding => Precision::Sliding,
            _ => Precision::Exact,
        };
        let is_pressed = press.is_some();
        let spot = point
            .filter(|_| is_pressed || !is_finger)
            .and_then(|point| hit(point, precision, scene, geometry));

        match phase {
            PointerPhase::Lifted => {
                *self = Self { lifted_at: Some(time_ms), ..Self::default() };
                is_pressed.then_some(match spot {
                    Some(spot) if is_coarse => Gesture::Hold(spot),
                    Some(spot) if is_finger => Gesture::Tap(spot),
                    Some(spot) => Gesture::Choose(spot),
                    None => Gesture::Cancel,
                })
            }
            PointerPhase::Lost => {
                self.press = None;
                self.pointed.take().map(|_| Gesture::Point(None))
            }
            PointerPhase::Pressed | PointerPhase::Moved => {
                (std::mem::replace(&mut self.pointed, spot) != spot).then_some(Gesture::Point(spot))
            }
        }
    }

    /// Whether a finger has come to rest on the board, so that the page must not scroll under it.
    pub fn holds_the_page(&self, time_ms: f64) -> bool {
        self.press
            .as_ref()
            .is_some_and(|press| press.is_sliding || time_ms - press.time_ms >= REST_MS)
    }

    /// Whether a click only repeats a pointer that was just lifted. Screen readers click with none.
    pub fn explains_click(&mut self, time_ms: f64) -> bool {
        self.lifted_at.take().is_some_and(|lifted_at| time_ms - lifted_at <= SAME_ACT_MS)
    }
}
