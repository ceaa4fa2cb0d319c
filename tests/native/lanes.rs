//! A board shows its rows: lanes, letters, and which layout a question gets.

use std::collections::BTreeSet;

use crate::common::{driver::*, *};
use dawsons_kayles::{
    engine::{Board, Game, Rules, random::Random},
    model::{
        board::*,
        figure::{Lineup, Slot},
        question::Picture,
        settings::Layout,
    },
};

fn lanes(board: Board, layout: Layout) -> Lanes {
    let scene = Scene::still(board, layout);
    Drawing::of(&scene, &Geometry::of(&scene)).lanes
}

/// The points that each piece of a path passes through. A point is the last two numbers of a command.
fn pieces(path: &str) -> Vec<Vec<Point>> {
    let point = |command: &str| {
        let numbers: Vec<f64> =
            command.trim_end_matches("h0").split(' ').map(|it| it.parse().unwrap()).collect();
        Point { x: numbers[numbers.len() - 2], y: numbers[numbers.len() - 1] }
    };
    path.split('M').skip(1).map(|piece| piece.split('A').map(point).collect()).collect()
}

#[test]
fn each_row_has_a_lane_that_touches_no_other() {
    let mut random = Random::new("lanes", "");
    let boards = (3..=200)
        .flat_map(|size| [board(&format!("row-{}", size - 1)), random_board(&mut random, size)]);
    for board in boards.filter(|it| !it.is_ring()) {
        let Lanes { path, width, has_round_ends } = lanes(board, Layout::Circle);
        let pieces = pieces(&path);
        assert_eq!(pieces.len(), board.rows().len(), "{board}");
        let pitch = Geometry::of(&Scene::still(board, Layout::Circle)).sizes.pitch;
        for (piece, next) in pieces
            .iter()
            .zip(pieces.iter().cycle().skip(1))
            .filter(|_| board.rows().iter().map(|it| it.length).sum::<usize>() > 1)
        {
            let apart =
                piece.last().unwrap().distance(next[0]) - if has_round_ends { width } else { 0.0 };
            assert!(apart > pitch.min(WIDTH / 4.0), "{board}: {apart}");
        }
    }
}

#[test]
fn a_rings_lane_goes_all_the_way_round() {
    for size in 2..=200 {
        let ring = Board::ring(size).unwrap();
        let [lane] = &pieces(&lanes(ring, Layout::Circle).path)[..] else { panic!("{size}") };
        let first = Geometry::of(&Scene::still(ring, Layout::Circle)).place(1).unwrap();
        assert_eq!(
            [lane[1], lane[lane.len() - 2]].map(|end| end.distance(first) < 1.0),
            [true; 2],
            "{size}"
        );
        assert!(lane.iter().any(|it| it.distance(first) > WIDTH / 2.0), "{size}");
    }
}

#[test]
fn boards_with_different_rows_have_different_lanes() {
    let written = [
        "ring-4",
        "row-4",
        "row-3",
        "rows-2-2",
        "rows-3-1",
        "rows-1-3",
        "rows-1-1-1-1",
        "ring-3",
        "row-80",
        "rows-40-40",
    ];
    for layout in [Layout::Circle, Layout::Line] {
        let paths: BTreeSet<String> =
            written.iter().map(|it| lanes(board(it), layout).path).collect();
        assert_eq!(paths.len(), written.len());
    }
}

#[test]
fn a_small_line_of_skittles_breaks_its_lane_where_they_fall() {
    assert_eq!(Lineup::of_rows(&[3, 1, 2]).rows(), [(0, 3), (4, 1), (6, 2)]);
    assert_eq!(
        Lineup(vec![Slot::Lone, Slot::Falling, Slot::Falling, Slot::Standing]).rows(),
        [(0, 1), (3, 1)]
    );
}

#[test]
fn a_row_keeps_its_letter_while_other_rows_change() {
    let mut random = Random::new("letters", "");
    for _ in 0..300 {
        let (start, mut moves) = (random_board(&mut random, 60), Vec::new());
        let (mut board, mut before) = (start, valued_rows(start, &[], Game::DawsonsKayles));
        while let legal @ [_, ..] = &board.moves(Rules::default())[..] {
            let mv = legal[random.below(legal.len())];
            moves.push(mv);
            board = board.play(mv, Rules::default()).unwrap();
            let after = valued_rows(start, &moves, Game::DawsonsKayles);
            for (old, new) in before.iter().flat_map(|old| after.iter().map(move |new| (old, new)))
            {
                assert!(
                    old.row != new.row || old.letter.zip(new.letter).is_none_or(|(a, b)| a == b),
                    "{start} {moves:?}"
                );
            }
            let letters: Vec<usize> = after.iter().filter_map(|it| it.letter).collect();
            assert!(letters.is_sorted_by(|a, b| a < b) && letters.iter().all(|&it| it < 7));
            before = after;
        }
    }
}

#[test]
fn the_table_and_the_board_give_a_row_the_same_letter() {
    let screen = game_screen(&open("board=rows-2-7-4&moves=1-2,6-7&opponent=human&analysis=sum"));
    let on_board: Vec<_> = screen
        .board
        .scene
        .rows
        .iter()
        .map(|it| (RowGroup::letter(it.letter.unwrap()), it.row.length.to_string()))
        .collect();
    let in_table: Vec<_> = screen
        .analysis
        .unwrap()
        .sum
        .unwrap()
        .lines
        .iter()
        .map(|it| (english(&it.name), english(&it.count)))
        .collect();
    assert_eq!(on_board, in_table);
    assert_eq!(on_board[1..], [("B".into(), "2".into()), ("C".into(), "4".into())]);
}

#[test]
fn a_question_about_rows_is_straight_where_that_fits() {
    for (link, is_straight) in [
        ("task=move:rows-6-4", true),
        ("task=outcome:row-24", true),
        ("kind=outcome&seed=a", true),
        ("task=outcome:row-25", false),
        ("task=outcome:ring-9", false),
        ("task=outcome:ooxxooo", false),
        ("task=move:rows-6-4&layout=circle", false),
        ("kind=outcome&seed=a&layout=circle", false),
        ("task=outcome:row-25&layout=line", true),
    ] {
        let Picture::Board(board, _) = question_screen(&open(link)).picture else {
            panic!("{link}")
        };
        assert_eq!(board.scene.straightened.is_some(), is_straight, "{link}");
    }
    assert_eq!(game_screen(&open("board=rows-6-4")).board.scene.straightened, None);
}
