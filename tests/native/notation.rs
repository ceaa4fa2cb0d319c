//! Boards and moves as people write them.

use crate::common::*;
use dawsons_kayles::engine::{random::Random, *};

#[test]
fn every_way_to_write_a_board() {
    let cases: &[(&str, &[&str])] = &[
        (
            "ooo",
            &["ring-3", "3", "RING 3", "Ring – 3.", "ring3", "３", " 3 .", "ＲＩＮＧ－３。", "OOO"],
        ),
        (
            "ooxooox",
            &["rows-2-3", "2+3", "2 3", "2, 3", "2;3.", "Rows 2 — 3", "row-2-3", "2\u{a0}+\t3"],
        ),
        ("ooox", &["row-3", "rows-3", "ooo.", "\u{feff}row\u{2011}3\u{200b}"]),
        ("ooxxxo", &["oo...o", "oo…o", "ooX.xO"]),
    ];
    for (picture, spellings) in cases {
        for spelling in *spellings {
            assert_eq!(board(spelling).to_string(), *picture, "{spelling}");
        }
    }
    assert_eq!(board("row-199").size(), 200);
}

#[test]
fn a_bad_board_names_its_cause() {
    let megabyte = "o".repeat(1 << 20);
    for (text, cause) in [
        ("ring-1", "2 to 200 places, and this one would have 1."),
        ("ring-201", "would have 201."),
        ("row-200", "would have 201."),
        ("o", "would have 1."),
        (&megabyte, "would have 1048576."),
        ("ring-99999999999999999999999", "far more"),
        ("rows-5-abc", "“abc” is not a whole number"),
        ("6.5", "“6.5” is not a whole number"),
        ("rows-5-0", "at least 1 skittle"),
        ("rows-5--3", "missing"),
        ("ring", "missing"),
        ("ring-5-3", "one number"),
        ("deal-4", "at least 5 places"),
        ("deal-24", "seed"),
        ("-5", "not a board"),
        ("oo xo", "not a board"),
        ("", "not a board"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause) && message.len() < 200, "{message}");
    }
}

#[test]
fn rows_may_cross_the_top() {
    let rows =
        |text| board(text).rows().iter().map(|row| (row.start, row.length)).collect::<Vec<_>>();
    assert_eq!(rows("oxxo"), [(4, 2)]);
    assert_eq!(rows("ooxoxooo"), [(4, 1), (6, 5)]);
    assert_eq!(rows("ring-5"), []);
}

fn read(text: &str, mv: &str) -> String {
    board(text)
        .read_move(mv, Rules::default())
        .map_or_else(|error| error.to_string(), |mv| mv.to_string())
}

#[test]
fn moves_read_clockwise_then_backwards() {
    for (board, written, meant) in [
        ("17", "3-4", "3-4"),
        ("17", "4-3", "3-4"),
        ("17", " ３ – ４.", "3-4"),
        ("17", "17-1", "17-1"),
        ("17", "1-17", "17-1"),
        ("3", "1-3", "3-1"),
        ("2", "2-1", "1-2"),
    ] {
        assert_eq!(read(board, written), meant);
    }
}

#[test]
fn a_bad_move_names_its_cause() {
    for (written, cause) in [
        ("3-5", "neighbours"),
        ("3", "neighbours"),
        ("6-7", "Place 7 is empty"),
        ("0-1", "no place 0"),
        ("12-13", "no place 13"),
        ("1-2-3", "not a move"),
        ("1-2,3-4", "not a move"),
        ("1-99999999999999999999", "not a move"),
        ("", "not a move"),
    ] {
        assert!(read("rows-6-4", written).contains(cause), "{written}");
    }
}

#[test]
fn a_move_from_another_board_is_refused() {
    let rules = Rules::default();
    let wrapping = board("5").read_move("5-1", rules).unwrap();
    assert_eq!(board("9").play(wrapping, rules), Err(MoveError::Shape(rules.game)));
    assert_eq!(board("3").play(wrapping, rules), Err(MoveError::NoSuchPlace { place: 5, size: 3 }));
}

#[test]
fn what_is_written_reads_back() {
    let (mut random, rules) = (Random::new("notation", ""), Rules::default());
    for _ in 0..300 {
        let original = random_board(&mut random, 200);
        assert_eq!(board(&original.to_string()), original);
        for mv in original.moves(rules) {
            assert_eq!(original.read_move(&mv.to_string(), rules), Ok(mv));
        }
    }
}

#[test]
fn each_game_reads_its_own_shapes() {
    use Game::*;
    for (game, text, written, meant) in [
        (Kayles, "17", "3", "3"),
        (Kayles, "17", "3-3", "3"),
        (Kayles, "17", "3-5", "one skittle or two"),
        (DawsonsChess, "17", "5-3", "3-5"),
        (DawsonsChess, "17", "17-2", "17-2"),
        (DawsonsChess, "17", "3-4", "all its standing neighbours"),
        (DawsonsChess, "row-5", "2-1", "1-2"),
        (DawsonsChess, "3", "2-1", "1-3"),
        (DawsonsChess, "4", "3-1", "3-1"),
    ] {
        let read = board(text).read_move(written, Rules::new(game, Ending::Normal));
        assert!(
            read.map_or_else(
                |error| error.to_string().contains(meant),
                |mv| mv.to_string() == meant
            ),
            "{game:?} {written}"
        );
    }
}
