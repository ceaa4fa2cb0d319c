//! A scene as shapes at points, with nothing left for a component to decide.

use super::{
    BoardScreen, Geometry, LastMove, Lying, Point, RowMark, Scene, Skittle, Spot, Stars, distinct,
    fallen::lying,
    marks::{mirror, row_marks, run_ons, stars},
    track::Sizes,
};
use crate::{
    engine::{Board, Move},
    model::{
        settings::Layout,
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub skittles: Skittles,
    pub lanes: Lanes,
    /// The empty places where no skittle lies.
    pub holes: Dots,
    /// Discs leave only holes.
    pub lying: Vec<Lying>,
    pub last_move: Option<LastMove>,
    pub rows: Vec<RowMark>,
    pub stars: Option<Stars>,
    pub mirror: Option<String>,
    pub run_ons: Option<String>,
    pub buttons: Vec<MoveButton>,
    /// The side of each button.
    pub button_size: f64,
}

/// The strips of wood that rows stand on, as one SVG path.
#[derive(Clone, Debug, PartialEq)]
pub struct Lanes {
    pub path: String,
    pub width: f64,
    pub has_round_ends: bool,
}

impl Lanes {
    fn of(board: &Board, geometry: &Geometry) -> Self {
        let Sizes { lane: width, has_discs, .. } = geometry.sizes;
        Self { path: geometry.lanes(board), width, has_round_ends: !has_discs }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Skittles {
    Upright(Vec<Skittle>),
    Discs { bright: Dots, dim: Dots },
}

/// Many round dots as one SVG path, which costs the browser far less than a shape for each.
#[derive(Clone, Debug, PartialEq)]
pub struct Dots {
    pub path: String,
    pub width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaceNumber {
    pub place: usize,
    pub centre: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Numbering {
    pub numbers: Vec<PlaceNumber>,
    /// There is room for the numbers to be larger.
    pub is_spacious: bool,
}

impl Numbering {
    pub fn of(screen: &BoardScreen, geometry: &Geometry) -> Self {
        let is_shown = |&place: &usize| match &screen.cited {
            None => geometry.is_numbered(place),
            // Where two numbers side by side would touch, the first stands for both.
            Some(cited) => {
                cited.contains(&place)
                    && (geometry.sizes.numbered == 1 || !cited.contains(&(place - 1)))
            }
        };
        let numbers = (1..=screen.scene.board.size()).filter(is_shown);
        let numbers = numbers
            .filter_map(|place| Some(PlaceNumber { place, centre: geometry.number(place)? }));
        Self { numbers: numbers.collect(), is_spacious: geometry.sizes.pitch >= 600.0 }
    }
}

/// A very small picture of a board: its lanes, and a dot for each skittle.
#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub lanes: Lanes,
    pub skittles: Dots,
}

impl Thumbnail {
    pub fn of(board: Board) -> Self {
        let geometry = Geometry::of(&Scene::still(board, Layout::Circle));
        let standing = (1..=board.size()).filter(|&place| board.stands(place));
        let path = standing.filter_map(|it| geometry.place(it)).map(|it| format!("M{it}h0"));
        let width = geometry.sizes.skittle;
        Self {
            lanes: Lanes { width: width * 1.25, ..Lanes::of(&board, &geometry) },
            skittles: Dots { path: path.collect(), width: width * 0.72 },
        }
    }
}

/// A rounded band under the places of a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub under: Move,
    pub path: String,
    pub width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveButton {
    pub spot: Spot,
    pub mv: Move,
    pub centre: Point,
    pub has_dot: bool,
    pub pulses: bool,
    pub is_winning: bool,
    /// Given while a board is being set up, when the button is a switch and no move.
    pub stands: Option<bool>,
}

impl MoveButton {
    pub fn name(&self) -> Message {
        match self.stands {
            Some(_) => message!(board_switch, place = self.mv.first()),
            None if self.is_winning => message!(board_winning_move, places = self.mv),
            None => message!(board_move, places = self.mv),
        }
    }
}

impl Band {
    pub fn under(mv: Move, geometry: &Geometry) -> Self {
        let Sizes { lane, to_lane, .. } = geometry.sizes;
        Self {
            under: mv,
            path: geometry.path(mv.first(), mv.count(), to_lane, 0.0),
            width: (lane * 1.1).max(420.0),
        }
    }

    /// Wide enough to show on both sides of one skittle, even on a narrow lane.
    pub fn around(mv: Move, geometry: &Geometry) -> Self {
        let band = Self::under(mv, geometry);
        Self { width: band.width.max((geometry.sizes.skittle * 0.9).clamp(560.0, 1100.0)), ..band }
    }
}

impl Drawing {
    pub fn of(scene: &Scene, geometry: &Geometry) -> Self {
        let (sizes, places) = (geometry.sizes, 1..=scene.board.size());
        let skittle = |place| {
            let (centre, is_dim) = (geometry.place(place)?, scene.dimmed.contains(&place));
            Some(Skittle { place, centre, height: sizes.skittle, is_dim })
        };
        let dots = |skittles: Vec<Skittle>, share: f64| Dots {
            path: skittles.iter().map(|skittle| format!("M{}h0", skittle.centre)).collect(),
            width: sizes.skittle * share,
        };
        let (standing, mut empty): (Vec<_>, Vec<_>) =
            places.filter_map(skittle).partition(|one| scene.board.stands(one.place));
        empty.retain(|one| sizes.has_discs || !scene.start.stands(one.place));
        Self {
            skittles: if sizes.has_discs {
                let (dim, bright) = standing.into_iter().partition(|skittle| skittle.is_dim);
                Skittles::Discs { bright: dots(bright, 0.94), dim: dots(dim, 0.94) }
            } else {
                Skittles::Upright(standing)
            },
            lanes: Lanes::of(&scene.board, geometry),
            holes: dots(empty, if sizes.has_discs { 0.6 } else { 0.16 }),
            lying: if sizes.has_discs { Vec::new() } else { lying(scene, geometry) },
            last_move: LastMove::of(scene, geometry),
            rows: row_marks(scene, geometry),
            mirror: mirror(scene, geometry),
            run_ons: run_ons(scene, geometry),
            stars: stars(scene, geometry),
            buttons: buttons(scene, geometry),
            // Small enough that no two overlap, wherever they are on the circle.
            button_size: (sizes.pitch * if scene.is_dense() { 0.48 } else { 0.68 }).min(1300.0),
        }
    }
}

fn buttons(scene: &Scene, geometry: &Geometry) -> Vec<MoveButton> {
    let targets = distinct(&scene.targets);
    // Among discs a dot is left out, unless it would be hard to guess where the moves are.
    let are_few = targets.len() * 3 < scene.board.skittles();
    let button = |(index, &(spot, mv)): (usize, &(Spot, Move))| {
        let pulses = scene.pulses && index == targets.len() / 8;
        Some(MoveButton {
            spot,
            mv,
            centre: geometry.dot(spot)?,
            has_dot: pulses || !(scene.is_editing || (geometry.sizes.has_discs && !are_few)),
            pulses,
            is_winning: !scene.is_editing && scene.tells_scripts && scene.has_star(mv),
            stands: scene.is_editing.then(|| scene.board.stands(mv.first())),
        })
    };
    targets.iter().enumerate().filter_map(button).collect()
}
