//! The misère solver and its simplifications, against the unsimplified search.

use crate::common::{plain::Plain, *};
use dawsons_kayles::{
    engine::{misere::Solver, random::Random, *},
    model::settings::Value,
};

fn lengths(board: &Board) -> Vec<usize> {
    board.rows().iter().map(|row| row.length).collect()
}

/// Every multiset of lengths from `least` up that adds up to at most `total`.
fn partitions(total: usize, least: usize) -> Vec<Vec<usize>> {
    let longer = (least..=total).flat_map(|first| {
        partitions(total - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
    });
    longer.chain([Vec::new()]).collect()
}

#[test]
fn every_move_on_thousands_of_boards_of_up_to_50_places() {
    let mut random = Random::new("misère", "");
    for game in [Game::DawsonsKayles, Game::DawsonsChess] {
        let (rules, mut plain) = (misere(game), Plain::new(&game.write()));
        for _ in 0..3000 {
            let board = random_board(&mut random, 50);
            let mut winning = board.moves(rules);
            winning.retain(|&mv| !plain.mover_wins(&lengths(&board.play(mv, rules).unwrap())));
            let analysis = judged(&board, rules);
            assert_eq!(
                analysis.outcome == Outcome::N,
                !winning.is_empty() || board.moves(rules).is_empty(),
                "{board}"
            );
            assert_eq!(analysis.winning_moves, winning, "{game:?} {board}");
            assert!(
                analysis.grundy.is_none() && analysis.rows.iter().all(|row| row.grundy.is_none())
            );
        }
    }
}

#[test]
fn each_replacement_keeps_the_outcome_beside_any_other_rows() {
    let mut plain = Plain::new("dawsons-kayles");
    let replacements: [(&[usize], &[usize]); 8] = [
        (&[5], &[]),
        (&[9], &[]),
        (&[3], &[2]),
        (&[7], &[2]),
        (&[8], &[2]),
        (&[2, 2], &[]),
        (&[6], &[4, 2]),
        (&[11], &[4, 2]),
    ];
    for others in partitions(26, 2) {
        for (old, new) in replacements {
            assert_eq!(
                plain.mover_wins(&[old, &others].concat()),
                plain.mover_wins(&[new, &others].concat()),
                "{old:?} beside {others:?}"
            );
        }
    }
}

#[test]
fn boards_packed_with_short_rows_agree_too() {
    let mut plain = Plain::new("dawsons-chess");
    for long in 9..=15 {
        for threes in 20..=(119 - long) / 4 {
            let rows = [vec![long], vec![3; threes]].concat();
            assert_eq!(
                judged(&Board::of_rows(&rows).unwrap(), misere(Game::DawsonsChess)).outcome
                    == Outcome::N,
                plain.mover_wins(&rows),
                "{rows:?}"
            );
        }
    }
}

#[test]
fn the_sibert_conway_rule_agrees_with_search() {
    let mut plain = Plain::new("kayles");
    // Larger boards made of the lengths that the exceptions name.
    let special: [&[usize]; 8] = [
        &[25, 9, 4],
        &[25, 9, 1],
        &[25, 20],
        &[25, 12, 9, 1],
        &[17, 17, 4],
        &[20, 20],
        &[17, 12, 20],
        &[25, 4, 4, 4],
    ];
    for rows in
        partitions(32, 1).into_iter().filter(|rows| !rows.is_empty()).chain(special.map(Vec::from))
    {
        let outcome = judged(&Board::of_rows(&rows).unwrap(), misere(Game::Kayles)).outcome;
        assert_eq!(outcome == Outcome::N, plain.mover_wins(&rows), "{rows:?}");
    }
}

#[test]
fn a_full_cache_forgets_but_stays_right_and_within_its_cap() {
    let (mut small, mut large) = (Solver::new(10), Solver::new(22));
    for length in 0..=75 {
        let outcome = |solver: &mut Solver| solver.outcome(&[length]).unwrap();
        assert_eq!(outcome(&mut small), outcome(&mut large));
    }
    assert!(small.positions_searched() > large.positions_searched());
    assert_eq!(small.cache_bytes(), 8 << 10);
}

#[test]
fn a_larger_board_is_refused_by_name() {
    let message = analyze(&board("ring-121"), misere(Game::DawsonsChess)).unwrap_err().to_string();
    assert!(message.contains("up to 120 places"));
    assert!(analyze(&board("ring-200"), misere(Game::Kayles)).is_ok());
}
