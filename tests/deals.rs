//! Deals: fair to the starter, and the same in every release.

use dawsons_kayles::engine::*;

#[test]
fn the_starter_can_win_but_not_with_every_move() {
    let rules = Rules::default();
    for size in 5..=200 {
        for seed in 0..10 {
            let board = deal(size, &seed.to_string(), rules);
            let winning = analyze(&board, rules).winning_moves.len();
            assert!(0 < winning && winning < board.moves(rules).len(), "{board}");
            assert_eq!(board.size(), size);
            assert!((1..=size / 3).contains(&board.to_string().matches('x').count()), "{board}");
        }
    }
}

/// Links depend on these. A failure here is a broken promise, not a value to update.
#[test]
fn seeds_are_pinned() {
    let dealt = |size, seed| deal(size, seed, Rules::default()).to_string();
    assert_eq!(
        [dealt(5, "a"), dealt(24, "class 7b"), dealt(40, "ü🎳")],
        ["xoooo", "oooooooooxoooooooooxoooo", "ooooooooooooooooxoooxooooxoooooooooooooo"]
    );
}
