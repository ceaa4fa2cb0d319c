//! How well each level plays.

use std::collections::HashSet;

use crate::common::*;
use dawsons_kayles::engine::{opponent::Level, random::Random, *};

/// Plays a game out. `None` is a player who moves at random.
fn starter_wins(mut board: Board, players: [Option<Level>; 2], seed: &str) -> bool {
    let rules = Rules::default();
    let mut random = Random::new(seed, "random player");
    for turn in 0.. {
        let mv = match players[turn % 2] {
            Some(level) => answer(&board, rules, level, seed),
            None => random.pick(&board.moves(rules)),
        };
        match mv {
            Some(mv) => board = board.play(mv, rules).unwrap(),
            None => return turn % 2 == 1,
        }
    }
    unreachable!()
}

fn boards(outcome: Outcome, most_places: usize) -> impl Iterator<Item = Board> {
    let mut random = Random::new("boards", "");
    std::iter::repeat_with(move || random_board(&mut random, most_places))
        .filter(move |board| judged(board, Rules::default()).outcome == outcome)
}

fn perfect_converts_ten_thousand_boards_against(other: Option<Level>) {
    for (seed, board) in boards(Outcome::N, 200).take(10_000).enumerate() {
        assert!(starter_wins(board, [Some(Level::Perfect), other], &seed.to_string()), "{board}");
    }
}

#[test]
fn perfect_always_beats_random_play() {
    perfect_converts_ten_thousand_boards_against(None);
}

#[test]
fn perfect_always_beats_perfect_play() {
    perfect_converts_ten_thousand_boards_against(Some(Level::Perfect));
}

#[test]
fn perfect_varies_among_all_winning_moves_by_seed() {
    let (board, rules) = (board("rows-9-4-3"), Rules::default());
    let replies: HashSet<_> = (0..100)
        .filter_map(|seed| answer(&board, rules, Level::Perfect, &seed.to_string()))
        .collect();
    assert!(replies.len() > 1);
    assert_eq!(replies, judged(&board, rules).winning_moves.into_iter().collect());
}

#[test]
fn when_lost_perfect_leaves_the_smallest_share_of_winning_replies() {
    let rules = Rules::default();
    for board in boards(Outcome::P, 60).take(500) {
        let share = |mv: Move| {
            let after = board.play(mv, rules).unwrap();
            judged(&after, rules).winning_moves.len() as f64 / after.moves(rules).len() as f64
        };
        let least = board.moves(rules).into_iter().map(share).reduce(f64::min);
        assert_eq!(answer(&board, rules, Level::Perfect, "seed").map(share), least, "{board}");
    }
}

fn percent_of_seeds(count: usize, holds: impl Fn(&str) -> bool) -> usize {
    (0..count).filter(|seed| holds(&seed.to_string())).count() * 100 / count
}

#[test]
fn a_random_player_beats_easy_about_half_the_time_and_medium_less() {
    let ring = board("ring-17");
    let starting =
        |level| percent_of_seeds(4000, |seed| starter_wins(ring, [None, Some(level)], seed));
    let second =
        |level| percent_of_seeds(4000, |seed| !starter_wins(ring, [Some(level), None], seed));
    let (easy, medium) = (Level::Easy, Level::Medium);
    assert!((40..=60).contains(&starting(easy)));
    assert!((40..=60).contains(&second(easy)));
    assert!((5..starting(easy) - 10).contains(&starting(medium)));
}

#[test]
fn weaker_levels_err_more_on_big_boards_than_in_simple_endings() {
    let rules = Rules::default();
    let errors = |level, text| {
        let board = board(text);
        let winning = judged(&board, rules).winning_moves;
        percent_of_seeds(4000, |seed| {
            !winning.contains(&answer(&board, rules, level, seed).unwrap())
        })
    };
    for level in [Level::Easy, Level::Medium] {
        let (ending, big) = (errors(level, "row-4"), errors(level, "rows-20-14-9"));
        assert!(0 < ending && ending + 15 < big, "{level:?}: {ending} and {big}");
    }
}

#[test]
fn perfect_wins_every_game_and_ending_when_it_can() {
    let mut random = Random::new("six kinds", "");
    for rules in all_rules() {
        for seed in 0..300 {
            let mut board = random_board(&mut random, 45);
            let mut to_move_should_win = judged(&board, rules).outcome == Outcome::N;
            while let Some(mv) = answer(&board, rules, Level::Perfect, &seed.to_string()) {
                board = board.play(mv, rules).unwrap();
                to_move_should_win = !to_move_should_win;
            }
            assert_eq!(to_move_should_win, rules.ending == Ending::Misere, "{rules:?}");
        }
    }
}

#[test]
fn misere_replies_depend_on_neither_the_cache_nor_the_slices() {
    let rules = misere(Game::DawsonsKayles);
    let replies = |slice: u64, searches: &Searches| {
        ["row-70", "row-69", "ring-60", "rows-30-22-9", "row-26"].map(|text| {
            loop {
                if let Ok(mv) = opponent::reply(
                    &board(text),
                    rules,
                    Level::Perfect,
                    "seed",
                    searches,
                    &mut Budget(slice),
                ) {
                    break mv.unwrap();
                }
            }
        })
    };

    let cold_in_small_slices = replies(7, &Searches::default());
    judged(&board("row-80"), rules);
    assert_eq!(replies(u64::MAX, &crate::common::searches()), cold_in_small_slices);
}
