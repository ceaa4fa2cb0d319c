//! Where things are drawn, and what a pointer there means.

mod common;

use common::*;
use dawsons_kayles::{
    engine::{Board, Rules, random::Random},
    model::{board::*, settings::Layout},
};

fn scene(board: Board, rules: Rules, layout: Layout) -> Scene {
    Scene { targets: targets(&board, rules), ..Scene::still(board, layout) }
}

/// Presses at the first point, passes through any others, and lifts, on a board `width` pixels wide.
fn stroke(scene: &Scene, device: Device, width: f64, path: &[(Point, f64)]) -> Option<Gesture> {
    let (mut pointer, geometry) = (Pointer::default(), Geometry::of(scene));
    let mut follow = |phase, &(point, time_ms): &(Point, f64)| {
        let input =
            PointerInput { phase, device, point: Some(point), pixel: WIDTH / width, time_ms };
        pointer.follow(input, scene, &geometry)
    };
    follow(Phase::Pressed, &path[0]);
    for step in &path[1..] {
        follow(Phase::Moved, step);
    }
    follow(Phase::Lifted, &path[path.len() - 1])
}

#[test]
fn every_button_is_on_the_board_and_a_click_on_it_chooses_its_move() {
    let mut random = Random::new("geometry", "");
    for (rules, layout) in
        all_rules().flat_map(|rules| [(rules, Layout::Circle), (rules, Layout::Line)])
    {
        for _ in 0..40 {
            let scene = scene(random_board(&mut random, 200), rules, layout);
            let geometry = Geometry::of(&scene);
            let buttons = Drawing::of(&scene, &geometry).buttons;
            assert_eq!(buttons.len(), scene.board.moves(rules).len());
            for MoveButton { centre, spot, .. } in buttons {
                assert!(
                    (0.0..WIDTH).contains(&centre.x)
                        && (0.0..geometry.sizes.height).contains(&centre.y)
                );
                let chosen = stroke(&scene, Device::Mouse, 600.0, &[(centre, 0.0)]);
                assert_eq!(
                    chosen,
                    Some(Gesture::Choose(spot)),
                    "{rules:?} {layout:?} {}",
                    scene.board
                );
            }
        }
    }
}

#[test]
fn the_first_place_is_at_the_top_and_places_run_clockwise() {
    let geometry = Geometry::of(&scene(board("ring-4"), Rules::default(), Layout::Circle));
    let [top, right, bottom, left] = [1, 2, 3, 4].map(|place| geometry.place(place).unwrap());
    assert!(top.y < right.y && right.y < bottom.y && left.x < top.x && top.x < right.x);
}

#[test]
fn a_finger_plays_a_roomy_gap_but_only_holds_a_crowded_one() {
    let spot = Spot::Gap(3);
    for (ring, meant) in [("ring-17", Gesture::Tap(spot)), ("ring-90", Gesture::Hold(spot))] {
        let scene = scene(board(ring), Rules::default(), Layout::Circle);
        let gap = Geometry::of(&scene).spot(spot).unwrap();
        assert_eq!(stroke(&scene, Device::Finger(1), 360.0, &[(gap, 0.0)]), Some(meant));
    }
}

#[test]
fn a_click_on_a_skittle_picks_it_and_one_far_from_the_ring_cancels() {
    let scene = scene(board("ring-17"), Rules::default(), Layout::Circle);
    let click = |point| stroke(&scene, Device::Mouse, 600.0, &[(point, 0.0)]);
    assert_eq!(
        click(Geometry::of(&scene).place(5).unwrap()),
        Some(Gesture::Choose(Spot::Skittle(5)))
    );
    assert_eq!(click(Point { x: WIDTH / 2.0, y: WIDTH / 2.0 }), Some(Gesture::Cancel));
}
