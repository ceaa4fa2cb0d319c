//! Native figures for docs/performance.md: each fast way beside the plain way, in one run.

#[path = "../tests/native/common/plain.rs"]
mod plain;

use std::{hint::black_box, time::Instant};

use dawsons_kayles::engine::{misere::Solver, *};

fn microseconds_each(mut work: impl FnMut()) -> f64 {
    let batch = |_| {
        let started = Instant::now();
        (0..200).for_each(|_| work());
        started.elapsed().as_secs_f64() * 1e6 / 200.0
    };
    (0..15).map(batch).fold(f64::MAX, f64::min)
}

fn judging_every_move() -> Result<(), BoardError> {
    let rules = Rules::default();
    println!("Judging every move on one row, normal ending (best of 15 batches)");
    for places in [20, 200] {
        let board = Board::of_rows(&[places - 1])?;
        let one_pass = microseconds_each(|| drop(black_box(analyze(black_box(&board), rules))));
        let replaying = microseconds_each(|| {
            let value = |after: Board| {
                after.rows().iter().map(|row| grundy(row.length as u64, rules.game)).sum::<Nimber>()
            };
            let wins = |&mv: &Move| {
                black_box(&board).play(mv, rules).is_ok_and(|after| value(after) == Nimber::ZERO)
            };
            black_box(board.moves(rules).into_iter().filter(wins).count());
        });
        println!(
            "  {places:3} places: one pass {one_pass:.2} µs, replaying each move {replaying:.2} µs"
        );
    }
    Ok(())
}

fn misere_search() {
    println!("Misère Dawson's Kayles, one row, from cold");
    for length in [60, 80] {
        let (mut plain, started) = (plain::Plain::new("dawsons-kayles"), Instant::now());
        let plain_wins = plain.mover_wins(&[length]);
        let plain_time = started.elapsed();
        let started = Instant::now();
        let mut solver = Solver::new(22);
        let outcome = solver.outcome(&[length]).unwrap();
        let time = started.elapsed();
        assert_eq!(plain_wins, outcome == Outcome::N);
        println!(
            "  row {length}: solver {time:.1?}, {} positions; plain search {plain_time:.1?}, {} positions",
            solver.positions_searched(),
            plain.positions()
        );
    }
    println!("Misère Dawson's Kayles, every move on the longest rows, from cold");
    for length in [100, 120] {
        let (mut solver, started) = (Solver::new(22), Instant::now());
        for left in 0..=length - 2 {
            solver.outcome(&[left, length - 2 - left]).unwrap();
        }
        let (positions, mebibytes) = (solver.positions_searched(), solver.cache_bytes() >> 20);
        println!(
            "  row {length}: {:.1?}, {positions} positions, cache {mebibytes} MiB",
            started.elapsed()
        );
    }
}

fn main() -> Result<(), BoardError> {
    misere_search();
    judging_every_move()
}
