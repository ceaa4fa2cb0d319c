//! Where things are drawn, and what a pointer there means.

use crate::common::*;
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
        let [smallest_target, tap_slop] = [24.0, 10.0].map(|pixels| pixels * WIDTH / width);
        let input =
            PointerInput { phase, device, point: Some(point), smallest_target, tap_slop, time_ms };
        pointer.follow(input, scene, &geometry)
    };
    follow(PointerPhase::Pressed, &path[0]);
    for step in &path[1..] {
        follow(PointerPhase::Moved, step);
    }
    follow(PointerPhase::Lifted, &path[path.len() - 1])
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

#[test]
fn a_finger_that_rests_first_slides_to_a_move_and_a_swipe_plays_nothing() {
    let scene = scene(board("ring-17"), Rules::default(), Layout::Circle);
    let [from, to] = [5, 3].map(|place| Geometry::of(&scene).spot(Spot::Gap(place)).unwrap());
    let moving_at =
        |ms| stroke(&scene, Device::Finger(1), 360.0, &[(from, 0.0), (to, ms), (to, 900.0)]);
    assert_eq!([moving_at(80.0), moving_at(400.0)], [None, Some(Gesture::Tap(Spot::Gap(3)))]);
}

#[test]
fn a_point_on_screen_is_traced_back_through_any_perspective() {
    let drawn = |u: f64, v: f64| {
        let depth = 1.0 + 0.4 * u - 0.2 * v;
        Point { x: (90.0 - 30.0 * u + 200.0 * v) / depth, y: (10.0 + 300.0 * u + 50.0 * v) / depth }
    };
    let projection =
        Projection([drawn(0.0, 0.0), drawn(1.0, 0.0), drawn(1.0, 1.0), drawn(0.0, 1.0)]);
    let [u, v] = projection.shares(drawn(0.3, 0.8));
    assert!((u - 0.3).abs() < 1e-9 && (v - 0.8).abs() < 1e-9, "{u} {v}");
}
