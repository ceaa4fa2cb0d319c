//! Deals: fair to the starter, and the same in every release.

use crate::common::*;
use dawsons_kayles::engine::*;

#[test]
fn the_starter_can_win_but_not_with_every_move() {
    let rules = Rules::default();
    for size in 5..=200 {
        for seed in 0..10 {
            let board = deal(size, &seed.to_string(), rules, &crate::common::searches());
            let winning = judged(&board, rules).winning_moves.len();
            assert!(0 < winning && winning < board.moves(rules).len(), "{board}");
            assert_eq!(board.size(), size);
            assert!((1..=size / 3).contains(&board.to_string().matches('x').count()), "{board}");
        }
    }
}

/// Links depend on these. A failure here is a broken promise, not a value to update.
#[test]
fn seeds_are_pinned() {
    let dealt =
        |size, seed| deal(size, seed, Rules::default(), &crate::common::searches()).to_string();
    assert_eq!(
        [dealt(5, "a"), dealt(24, "class 7b"), dealt(40, "ü🎳")],
        ["xoooo", "oooooooooxoooooooooxoooo", "ooooooooooooooooxoooxooooxoooooooooooooo"]
    );
}

#[test]
fn every_game_and_ending_deals_as_well_as_the_size_allows() {
    for rules in all_rules() {
        let is_choosy = |board: &Board| {
            (1..board.moves(rules).len()).contains(&judged(board, rules).winning_moves.len())
        };
        for size in (5..=14).chain([24, 60, 120]) {
            let allows_choice = size > 14
                || pictures(size)
                    .any(|picture| picture.contains('x') && is_choosy(&board(&picture)));
            for seed in 0..5 {
                let dealt = deal(size, &seed.to_string(), rules, &crate::common::searches());
                assert!(
                    !dealt.is_ring() && !judged(&dealt, rules).winning_moves.is_empty(),
                    "{rules:?} {dealt}"
                );
                assert_eq!(is_choosy(&dealt), allows_choice, "{rules:?} {dealt}");
            }
        }
    }
}

/// Links depend on these too.
#[test]
fn seeds_are_pinned_for_every_game_and_ending() {
    let dealt: Vec<_> = all_rules()
        .map(|rules| deal(30, "pinned", rules, &crate::common::searches()).to_string())
        .collect();
    assert_eq!(
        dealt,
        [
            "ooxoxoooooooxooxoooooxoooooooo",
            "xooooooxoooxxooooooooooooooooo",
            "xooooooxoooxxooooooooooooooooo",
            "xooooooxoooxxooooooooooooooooo",
            "xooooooxoooxxooooooooooooooooo",
            "xooooooxoooxxooooooooooooooooo"
        ]
    );
}
