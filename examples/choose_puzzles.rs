//! Chooses boards for a ladder of puzzles, by the exact chance that random play wins them.
//!
//! `cargo run --release --example choose_puzzles`
//!
//! The ladder in `src/model/activity/puzzles/ladder.rs` was chosen this way, and is pinned.

#[path = "../tests/native/common/chance.rs"]
mod chance;

use std::collections::HashSet;

use chance::chance;
use dawsons_kayles::{
    engine::{Board, BoardSpec, Ending, Game, Rules, analyze, grundy, random::Random},
    model::game::{Idea, Reason},
};

const USUAL: Rules = Rules::new(Game::DawsonsKayles, Ending::Normal);

/// Every list of this many rows, the longest first, with at most this many skittles.
fn rows(count: usize, longest: usize, skittles: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let with_first = |first| {
        rows(count - 1, first, skittles - first)
            .into_iter()
            .map(move |rest| [vec![first], rest].concat())
    };
    (2..=longest.min(skittles)).flat_map(with_first).collect()
}

fn boards(counts: std::ops::RangeInclusive<usize>, skittles: usize) -> Vec<Board> {
    counts
        .flat_map(|count| rows(count, skittles, skittles))
        .filter_map(|it| Board::of_rows(&it).ok())
        .collect()
}

/// What each winning move leaves.
fn left_by_wins(board: &Board, rules: Rules) -> Vec<Board> {
    let winning = analyze(board, rules).map(|analysis| analysis.winning_moves).unwrap_or_default();
    winning.into_iter().filter_map(|mv| board.play(mv, rules).ok()).collect()
}

/// Whether every way to win turns on one of these reasons, and on no other.
fn turns_on(board: &Board, reasons: &[Reason]) -> bool {
    let is_so =
        |Idea(groups)| !groups.is_empty() && groups.iter().all(|(it, _)| reasons.contains(it));
    left_by_wins(board, USUAL).iter().all(|left| Idea::of(left, USUAL).is_some_and(is_so))
}

fn leaves(left: &Board, reasons: &[Reason]) -> bool {
    Idea::of(left, USUAL)
        .is_some_and(|idea| idea.0.iter().any(|(reason, _)| reasons.contains(reason)))
}

/// No row is worth 0, and no two are worth the same.
fn all_differ(board: &Board) -> bool {
    let values = board.rows().into_iter().map(|row| grundy(row.length as u64, USUAL.game).0);
    values.chain([0]).collect::<HashSet<_>>().len() > board.rows().len()
}

/// For each of `count` equal steps down from the first chance to the second, the smallest board.
fn choose(
    boards: Vec<Board>,
    rules: Rules,
    count: i32,
    [most, least]: [f64; 2],
    used: &mut Vec<Board>,
) {
    let mut rated: Vec<_> =
        boards.into_iter().map(|board| (board, chance(&board, rules))).collect();
    rated.retain(|(board, chance)| *chance > 0.0 && !used.contains(board));
    let mut ceiling = most;
    for step in 1..=count {
        let floor = most * (least / most).powf(f64::from(step) / f64::from(count));
        let easier = || rated.iter().filter(|(_, chance)| *chance < ceiling * 0.999);
        let smallest =
            easier().filter(|(_, chance)| *chance >= floor).min_by_key(|(it, _)| it.size());
        let Some(&(board, chance)) = smallest.or(easier().max_by(|a, b| a.1.total_cmp(&b.1)))
        else {
            return;
        };
        let written = if board.is_ring() { BoardSpec::Ring(board) } else { BoardSpec::Rows(board) };
        println!("{written} {rules:?} {chance:.2e}");
        ceiling = chance;
        used.push(board);
    }
}

fn main() {
    use Reason::*;
    let used = &mut Vec::new();
    let on = |mut boards: Vec<Board>, reasons: &[Reason], needed: &[Reason]| {
        boards.retain(|board| {
            turns_on(board, reasons)
                && left_by_wins(board, USUAL).iter().all(|left| leaves(left, needed))
        });
        boards
    };
    choose(boards(1..=1, 16), USUAL, 8, [1.1, 0.1], used);
    choose(on(boards(2..=3, 20), &[Copy], &[Copy]), USUAL, 8, [0.4, 0.02], used);
    choose(
        on(boards(2..=4, 24), &[Copy, TwoMoves, Idle], &[TwoMoves, Idle]),
        USUAL,
        8,
        [0.099, 0.008],
        used,
    );
    choose(
        on(boards(2..=3, 26), &[OneEach, Cancel, TwoMoves], &[OneEach, Cancel]),
        USUAL,
        8,
        [0.099, 0.005],
        used,
    );
    let mut threes = boards(3..=3, 28);
    threes.retain(|board| {
        all_differ(board) && left_by_wins(board, USUAL).iter().any(|left| leaves(left, &[Several]))
    });
    choose(threes, USUAL, 8, [0.08, 0.001], used);
    // The starter wins few rings, so all of those are taken, and only the smaller of the rest.
    let rings = (4..=31).filter_map(|size| Board::ring(size).ok());
    let rings = rings.filter(|ring| ring.size() <= 16 || !left_by_wins(ring, USUAL).is_empty());
    choose(rings.collect(), USUAL, 8, [0.099, 0.05], used);

    let mut random = Random::new("long boards", "");
    let mut long = || {
        Board::of_rows(&[random.between(12, 24), random.between(6, 14), random.between(4, 9)]).ok()
    };
    let long = (0..200).filter_map(|_| long()).filter(|board| (30..=42).contains(&board.size()));
    choose(long.collect(), USUAL, 8, [0.003, 0.000_02], used);

    choose(
        boards(1..=3, 14),
        Rules::new(Game::Kayles, Ending::Normal),
        4,
        [0.099, 0.015],
        &mut Vec::new(),
    );
    // In these, a player who leaves a nim-sum of 0, or of 1, loses.
    let misere = Rules::new(Game::DawsonsKayles, Ending::Misere);
    let misleads = |left: &Board| {
        analyze(left, USUAL).is_ok_and(|it| it.grundy.is_some_and(|value| value.0 > 1))
    };
    let mut misleading = boards(1..=3, 38);
    misleading.retain(|board| left_by_wins(board, misere).iter().all(misleads));
    choose(boards(1..=3, 24), misere, 3, [0.014, 0.001], &mut Vec::new());
    choose(misleading, misere, 1, [0.000_1, 0.000_01], &mut Vec::new());
}
