//! How the computer's move follows from the Grundy values.

use super::{WORKING, list_of, sums::MOST_LISTED};
use crate::{
    engine::{
        Board, Budget, Game, Move, Nimber, Outcome, Rules,
        opponent::{Level, reply},
    },
    model::{
        choices::{Opponent, Reveal},
        play::Play,
        record::Player,
        thinking::outcome_now,
    },
};

/// The reason for the last move, if the computer made it.
pub fn why(play: &Play, reveal: Reveal) -> Option<String> {
    let (mv, Player::Computer) = play.last_move()? else { return None };
    let record = play.record();
    let (before, rules) = (record.board_after(record.moves().len() - 1), record.rules);
    let (Some(from), Some(to)) = (outcome_now(&before, rules), outcome_now(&record.board(), rules))
    else {
        return Some(WORKING.into());
    };
    let (could_win, wins) = (from == Outcome::N, to == Outcome::P);
    if reveal == Reveal::Outcome || rules.is_misere() {
        return Some(in_letters(could_win, wins).into());
    }
    let verdict = match (could_win, wins) {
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

/// For a class that has met P and N, but no values yet, and for misère play, which has none.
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
    !before.is_ring()
        && reply(before, record.rules, Level::Perfect, &record.seed, &mut Budget(0)) == Ok(Some(mv))
}

fn worth_before(board: &Board, rules: Rules) -> String {
    if board.is_ring() {
        let alike = if rules.game == Game::Kayles {
            "In an unbroken ring, all places are alike."
        } else {
            "All moves in an unbroken ring are alike."
        };
        return alike.into();
    }
    let values: Vec<Nimber> =
        board.live_lengths(rules.game).iter().map(|&length| rules.game.row_value(length)).collect();
    match values.len() {
        1 => format!("The row was worth {}.", board.value(rules.game)),
        2..=MOST_LISTED => format!("The rows were worth {}.", list_of(values)),
        rows => format!("The {rows} rows had a nim-sum of {}.", board.value(rules.game)),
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
