//! The exact chance that moving at random beats the computer in a puzzle.

use std::collections::HashMap;

use dawsons_kayles::{
    engine::{
        Board, Budget, Outcome, Rules, Searches, analyze,
        opponent::{Level, reply},
    },
    model::activity::puzzles::SEED,
};

/// On a ring the side is chosen at random too.
pub fn chance(board: &Board, rules: Rules) -> f64 {
    let known = &mut HashMap::new();
    match analyze(board, rules).map(|analysis| analysis.outcome) {
        Ok(Outcome::P) if board.is_ring() => after_reply(board, rules, known) / 2.0,
        _ if board.is_ring() => to_move(board, rules, known) / 2.0,
        _ => to_move(board, rules, known),
    }
}

fn to_move(board: &Board, rules: Rules, known: &mut HashMap<String, f64>) -> f64 {
    let (Ok(analysis), moves) = (analyze(board, rules), board.moves(rules).len()) else {
        return 0.0;
    };
    if moves == 0 {
        return f64::from(analysis.outcome == Outcome::N);
    }
    let left = analysis.winning_moves.iter().filter_map(|&mv| board.play(mv, rules).ok());
    left.map(|left| after_reply(&left, rules, known)).sum::<f64>() / moves as f64
}

/// The computer is to move, and is lost.
fn after_reply(board: &Board, rules: Rules, known: &mut HashMap<String, f64>) -> f64 {
    if let Some(&chance) = known.get(&board.to_string()) {
        return chance;
    }
    let mv = Budget::unlimited(|budget| {
        reply(board, rules, Level::Perfect, SEED, &Searches::default(), budget)
    });
    let chance =
        mv.and_then(|mv| board.play(mv, rules).ok()).map_or(1.0, |it| to_move(&it, rules, known));
    known.insert(board.to_string(), chance);
    chance
}
