//! What is under a pointer.

use super::{Geometry, Point, Scene, Spot};

#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    /// A skittle under the pointer is meant as a skittle.
    Exact,
    /// A finger slides along the ring, so only moves count.
    Sliding,
    /// Gaps are smaller than a finger, so any move within this many units will do.
    Coarse(f64),
}

pub fn hit(point: Point, precision: Precision, scene: &Scene, geometry: &Geometry) -> Option<Spot> {
    let on_track = geometry.onto_track(point)?;
    let nearest = |spots: &mut dyn Iterator<Item = Spot>, reach: f64| {
        spots
            .filter_map(|spot| Some((spot, geometry.spot(spot)?.distance(on_track))))
            .filter(|&(_, distance)| distance <= reach)
            .min_by(|(_, one), (_, other)| one.total_cmp(other))
    };
    let pitch = geometry.sizes.pitch;
    let reach = match precision {
        Precision::Coarse(reach) => reach.max(pitch),
        _ => pitch * 0.6,
    };
    let target = nearest(&mut scene.targets.iter().map(|&(spot, _)| spot), reach);
    let mut standing =
        (1..=scene.board.size()).filter(|&place| scene.board.stands(place)).map(Spot::Skittle);
    let skittle = nearest(&mut standing, pitch / 2.0).filter(|_| precision != Precision::Sliding);

    let prefers_skittle = match (skittle, target) {
        (Some((skittle, _)), Some((_, to_target))) if precision == Precision::Exact => {
            // A gap keeps a little room to itself, even where a skittle's head reaches into it.
            let gaps_own = pitch * if scene.is_dense() { 0.18 } else { 0.3 };
            to_target > gaps_own && covers(geometry, skittle, point)
        }
        // Under a coarse finger, only a lone skittle is this far from every move.
        (Some(_), Some((_, to_target))) => to_target > pitch,
        _ => target.is_none(),
    };
    if prefers_skittle { skittle } else { target }.map(|(spot, _)| spot)
}

fn covers(geometry: &Geometry, skittle: Spot, point: Point) -> bool {
    let height = geometry.sizes.skittle;
    let width = if geometry.sizes.has_discs { height } else { height * 0.6 };
    geometry.spot(skittle).is_some_and(|centre| {
        (point.x - centre.x).abs() <= width / 2.0 && (point.y - centre.y).abs() <= height / 2.0
    })
}
