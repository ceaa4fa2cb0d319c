//! What is under a pointer.

use super::{
    geometry::{Geometry, Point},
    scene::Scene,
};
use crate::model::aim::Spot;

#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    /// A skittle under the pointer is meant as a skittle.
    Exact,
    /// A finger slides along the ring, so only moves count.
    Sliding,
    /// Gaps are smaller than a finger, so any move within this many units will do.
    Coarse(i32),
}

pub fn hit(point: Point, precision: Precision, scene: &Scene, geometry: &Geometry) -> Option<Spot> {
    let on_track = geometry.onto_track(point)?;
    let nearest = |spots: &mut dyn Iterator<Item = Spot>, reach: i32| {
        let distances = spots.map(|spot| (spot, geometry.spot(spot).distance(on_track)));
        distances.min_by_key(|&(_, distance)| distance).filter(|&(_, distance)| distance <= reach)
    };
    let pitch = geometry.sizes.pitch;
    let reach = match precision {
        Precision::Coarse(reach) => reach.max(pitch),
        _ => pitch * 6 / 10,
    };
    let target = nearest(&mut scene.targets.iter().map(|&(spot, _)| spot), reach);
    let mut standing =
        (1..=scene.board.size()).filter(|&place| scene.board.stands(place)).map(Spot::Skittle);
    let skittle = nearest(&mut standing, pitch / 2).filter(|_| precision != Precision::Sliding);

    let prefers_skittle = match (skittle, target) {
        (Some((skittle, _)), Some((_, to_target))) if precision == Precision::Exact => {
            // A gap keeps a little room to itself, even where a skittle's head reaches into it.
            to_target > pitch * if scene.is_dense() { 18 } else { 30 } / 100
                && covers(geometry, geometry.spot(skittle), point)
        }
        // Under a coarse finger, only a lone skittle is this far from every move.
        (Some(_), Some((_, to_target))) => to_target > pitch,
        _ => target.is_none(),
    };
    if prefers_skittle { skittle } else { target }.map(|(spot, _)| spot)
}

fn covers(geometry: &Geometry, skittle: Point, point: Point) -> bool {
    let half_width = if geometry.sizes.has_discs {
        geometry.sizes.skittle / 2
    } else {
        geometry.sizes.skittle * 3 / 10
    };
    (point.x - skittle.x).abs() <= half_width
        && (point.y - skittle.y).abs() <= geometry.sizes.skittle / 2
}
