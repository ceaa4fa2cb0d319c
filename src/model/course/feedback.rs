//! The working behind an answer, in terms that the pupil has met.

use super::step::Voice;
use crate::{
    engine::{Board, Budget, Move, Nimber, Outcome, Pending, Rules, judge},
    model::words::{
        board::{places, shape},
        list_of,
        sums::{mex_sentence, working},
    },
};

/// More different moves than this are not gone through one by one.
const MOST_TOLD: usize = 4;
const SMALL_SEARCH: u64 = 10_000;

/// One move for each different set of rows that can be left.
pub fn distinct_moves(board: &Board, rules: Rules) -> Vec<Move> {
    let mut seen: Vec<Vec<usize>> = Vec::new();
    let mut moves = board.moves(rules);
    moves.retain(|&mv| {
        let lengths = board.without(mv).live_lengths(rules.game);
        let count =
            |rows: &[usize], length: usize| rows.iter().filter(|&&other| other == length).count();
        let is_same = |rows: &Vec<usize>| {
            rows.len() == lengths.len()
                && rows.iter().all(|&length| count(rows, length) == count(&lengths, length))
        };
        let is_new = !seen.iter().any(is_same);
        seen.push(lengths);
        is_new
    });
    moves
}

/// "a row of 5, a P-position", in the pupil's terms.
fn judged(board: &Board, rules: Rules, voice: Voice) -> String {
    let (shape, outcome) =
        (shape(board, rules.game), Budget::unlimited(|budget| board.outcome(rules, budget)));
    match voice {
        _ if !board.has_move(rules) && rules.is_misere() => {
            "no move for the other player, who therefore wins".into()
        }
        _ if !board.has_move(rules) => "no move for the other player".into(),
        Voice::Plain if outcome == Outcome::P => {
            format!("{shape}, where the other player loses whatever they do")
        }
        Voice::Plain => shape,
        Voice::Letters => format!("{shape}, {}", outcome.position()),
        Voice::Values => format!("{shape}, worth {}", working(board, rules.game)),
    }
}

pub fn leaves(board: &Board, mv: Move, rules: Rules, voice: Voice) -> String {
    format!("Taking {} leaves {}.", places(mv), judged(&board.without(mv), rules, voice))
}

/// What a move leaves, and if it loses, the answer to it.
pub fn moved(board: &Board, mv: Move, rules: Rules, voice: Voice) -> String {
    let leaves = leaves(board, mv, rules, voice);
    let after = board.without(mv);
    // On a large misère board, naming the answer is not worth a wait.
    match after.first_leaving(Outcome::P, &after.moves(rules), rules, &mut Budget(SMALL_SEARCH)) {
        Ok(Some(reply)) => {
            format!("{leaves} The other player can then win by taking {}.", places(reply))
        }
        Ok(None) => leaves,
        Err(Pending) => format!("{leaves} The other player can then win."),
    }
}

pub fn winning_move(board: &Board, rules: Rules, voice: Voice) -> String {
    let first = judge(board, rules).winning_moves.first().copied();
    first.map_or(String::new(), |mv| {
        format!(
            "A winning move is {}: it leaves {}.",
            places(mv),
            judged(&board.without(mv), rules, voice)
        )
    })
}

/// Why the board is P or N.
pub fn outcome(board: &Board, rules: Rules, voice: Voice) -> String {
    let (outcome, moves) = (judge(board, rules).outcome, distinct_moves(board, rules));
    let verdict = match (voice, outcome) {
        (Voice::Plain, Outcome::P) => "So the player to move loses.".into(),
        (Voice::Plain, Outcome::N) => "So the player to move wins.".into(),
        _ => format!("So this is {}.", outcome.position()),
    };
    let reason = if moves.is_empty() {
        "There is no move to make.".into()
    } else if voice == Voice::Values && !board.is_ring() {
        let zero = if outcome == Outcome::P { "" } else { ", which is not 0" };
        format!("This is {}, worth {}{zero}.", shape(board, rules.game), working(board, rules.game))
    } else if outcome == Outcome::N {
        winning_move(board, rules, voice)
    } else if let [only] = moves[..] {
        match voice {
            Voice::Plain => {
                format!("All moves here are alike. {}", moved(board, only, rules, voice))
            }
            _ => format!("Every move leaves {}.", judged(&board.without(only), rules, voice)),
        }
    } else if moves.len() <= MOST_TOLD {
        let answer = |&mv: &Move| {
            let reply = judge(&board.without(mv), rules).winning_moves.first().copied();
            format!(
                "Take {}, and they win with {}. ",
                places(mv),
                reply.map(places).unwrap_or_default()
            )
        };
        let others = if moves.len() < board.moves(rules).len() {
            "The other moves are like these."
        } else {
            "There is no other move."
        };
        moves.iter().map(answer).collect::<String>() + others
    } else {
        "Whatever you take, the other player can win. Try it on the board.".into()
    };
    format!("{reason} {verdict}")
}

/// What is wrong with a value, and with `in_full`, the whole working.
pub fn worth(board: &Board, rules: Rules, given: Nimber, in_full: bool) -> String {
    let game = rules.game;
    let (value, lengths) = (board.value(game), board.live_lengths(game));
    if lengths.len() > 1 {
        let ordinary_sum: u32 = lengths.iter().map(|&length| game.row_value(length).0).sum();
        let pieces = lengths.iter().map(|&length| {
            let value = game.row_value(length).0;
            let pieces: Vec<String> = [8, 4, 2, 1]
                .iter()
                .filter(|&&piece| value & piece != 0)
                .map(u32::to_string)
                .collect();
            format!("{value} = {}. ", if value == 0 { "0".into() } else { pieces.join(" + ") })
        });
        return match in_full {
            true => format!("The pieces with no twin add up to {value}."),
            false if given.0 == ordinary_sum => {
                "That is ordinary adding. Here, two equal pieces cancel each other.".into()
            }
            false => format!(
                "Break the values up. {}Cross out twins, and add the pieces that are left.",
                pieces.collect::<String>()
            ),
        };
    }
    let moves = distinct_moves(board, rules);
    let value_left = |mv: Move| board.without(mv).value(game);
    let mistake = match moves.iter().find(|&&mv| value_left(mv) == given) {
        Some(&mv) => format!(
            "Taking {} leaves {}, worth {given}. A row is never worth the same as a board it can move to. ",
            places(mv),
            shape(&board.without(mv), game)
        ),
        None if given != value => format!(
            "No move leaves a board worth {given}, but a smaller number is missing too. Count up from 0. "
        ),
        None => String::new(),
    };
    let full =
        in_full.then(|| mex_sentence(&moves.iter().map(|&mv| value_left(mv)).collect::<Vec<_>>()));
    (mistake + &full.unwrap_or_default()).trim_end().into()
}

pub fn count(board: &Board, rules: Rules, given: usize) -> String {
    let moves = board.moves(rules);
    match given.cmp(&moves.len()) {
        std::cmp::Ordering::Less => {
            format!("There are more. Remember that place {} is next to place 1.", board.size())
        }
        std::cmp::Ordering::Greater => {
            "There are fewer. Two skittles with an empty place between them are not neighbours."
                .into()
        }
        std::cmp::Ordering::Equal => format!("The moves are {}.", list_of(moves)),
    }
}
