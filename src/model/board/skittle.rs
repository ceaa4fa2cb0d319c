use super::Point;

/// One skittle, seen from the side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skittle {
    pub place: usize,
    pub centre: Point,
    pub height: f64,
    pub is_dim: bool,
}
