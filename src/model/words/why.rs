//! How the computer's move follows from the Grundy values.

use super::{list_of, sums::MOST_LISTED};
use crate::{
    engine::{
        Board, Game, Move, Nimber, Rules, analyze,
        opponent::{Level, reply},
    },
    model::{
        choices::{Opponent, Reveal},
        play::Play,
        record::Player,
    },
};

/// The reason for the last move, if the computer made it.
pub fn why(play: &Play, reveal: Reveal) -> Option<String> {
    let (mv, Player::Computer) = play.last_move()? else { return None };
    let record = play.record();
    let (before, rules) = (record.board_after(record.moves().len() - 1), record.rules);
    let winning = analyze(&before, rules).winning_moves;
    if reveal == Reveal::Outcome {
        return Some(in_letters(!winning.is_empty(), winning.contains(&mv)).into());
    }
    let verdict = match (!winning.is_empty(), winning.contains(&mv)) {
        (_, true) => "",
        (true, _) => " That was a mistake: it could have left 0. Now you can win.",
        _ if play.opponent() == Opponent::Perfect && is_hardest(play, &before, mv) => {
            " The computer is lost if you play well: no move left 0. It chose one that makes your win hardest to find."
        }
        _ => " The computer is lost if you play well: no move left 0.",
    };
    Some(format!(
        "{} It {}.{verdict}",
        worth_before(&before, rules),
        effect(&before, mv, rules.game)
    ))
}

/// For a class that has met P and N, but no values yet.
fn in_letters(could_win: bool, wins: bool) -> &'static str {
    match (could_win, wins) {
        (_, true) => "It found a move that leaves you a P-position.",
        (true, _) => "It could have left you a P-position, but it made a mistake. Now you can win.",
        _ => {
            "You left it a P-position, so every move loses. The computer is lost if you play well."
        }
    }
}

/// A move that came in a link, or from another level, may not be the one `perfect` would choose.
fn is_hardest(play: &Play, before: &Board, mv: Move) -> bool {
    let record = play.record();
    !before.is_ring() && reply(before, record.rules, Level::Perfect, &record.seed) == Some(mv)
}

fn worth_before(board: &Board, rules: Rules) -> String {
    if board.is_ring() {
        return "All moves in an unbroken ring are alike.".into();
    }
    let analysis = analyze(board, rules);
    let values: Vec<Nimber> =
        analysis.rows.iter().filter(|row| row.row.length > 1).map(|row| row.grundy).collect();
    match values.len() {
        1 => format!("The row was worth {}.", analysis.grundy),
        2..=MOST_LISTED => format!("The rows were worth {}.", list_of(values)),
        rows => format!("The {rows} rows had a nim-sum of {}.", analysis.grundy),
    }
}

/// "split the 6 into 1 and 3, worth 0 and 1, so the nim-sum is 0".
fn effect(board: &Board, mv: Move, game: Game) -> String {
    let split = board.split(mv);
    let (left, right) = (split.left, split.right);
    let (rest, value) = (left + right, |length| game.row_value(length));
    let change = match split.row.map(|row| row.length) {
        None if rest == 0 => "took the whole ring".into(),
        None => format!("left a row of {rest}, worth {}", value(rest)),
        Some(length) if rest == 0 => format!("took all of the {length}"),
        Some(length) if left == 0 || right == 0 => {
            format!("cut the {length} down to {rest}, worth {}", value(rest))
        }
        Some(length) => format!(
            "split the {length} into {left} and {right}, worth {} and {}",
            value(left),
            value(right)
        ),
    };
    format!("{change}, so the nim-sum is {}", board.without(mv).value(game))
}
