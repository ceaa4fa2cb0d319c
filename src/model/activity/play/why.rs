//! How the computer's move follows from the Grundy values.

use crate::{
    engine::{
        Board, Budget, Game, Move, Nimber, Outcome,
        opponent::{Level, reply},
    },
    model::{
        board::Shape,
        game::{LiveGame, MOST_LISTED, Player, outcome_now},
        settings::{Opponent, Reveal},
        text::{Message, message},
    },
};

/// The reason for the last move, if the computer made it.
pub fn why(game: &LiveGame, reveal: Reveal) -> Option<Message> {
    let (mv, Player::Computer) = game.last_move()? else { return None };
    let (record, rules) = (game.record(), game.rules());
    let before = record.board_after(record.moves().len() - 1);
    let Some(outcomes) = outcome_now(&before, rules).zip(outcome_now(&record.board(), rules))
    else {
        return Some(message!(search_working));
    };
    // A class may have met P and N but no values yet, and misère play has none.
    if reveal == Reveal::Outcome || rules.is_misere() {
        return Some(match outcomes {
            (_, Outcome::P) => message!(why_found_p),
            (Outcome::N, _) => message!(why_missed_p),
            (Outcome::P, _) => message!(why_was_left_p),
        });
    }
    let verdict = match outcomes {
        (_, Outcome::P) => None,
        (Outcome::N, _) => Some(message!(why_mistake)),
        (Outcome::P, _) => Some(
            message!(why_lost).then(is_hardest(game, &before, mv).then(|| message!(why_hardest))),
        ),
    };
    Some(worth_before(&before, rules.game).then(effect(&before, mv, rules.game)).then(verdict))
}

/// A move that came in a link, or from another level, may not be the one `perfect` would choose.
fn is_hardest(game: &LiveGame, before: &Board, mv: Move) -> bool {
    let perfect =
        || reply(before, game.rules(), Level::Perfect, &game.record().seed, &mut Budget(0));
    game.opponent() == Opponent::Perfect && !before.is_ring() && perfect() == Ok(Some(mv))
}

fn worth_before(board: &Board, game: Game) -> Message {
    let values: Vec<Nimber> =
        board.live_lengths(game).iter().map(|&length| game.row_value(length)).collect();
    match values.len() {
        _ if board.is_ring() && game == Game::Kayles => message!(why_places_alike),
        _ if board.is_ring() => message!(why_moves_alike),
        count @ ..=MOST_LISTED => message!(why_rows_were_worth, count, values),
        count => message!(why_sum_was, count, sum = board.value(game)),
    }
}

fn effect(board: &Board, mv: Move, game: Game) -> Message {
    let (split, sum) = (board.split(mv), board.without(mv).value(game));
    let Shape { form, lengths } = Shape::of_rows(vec![split.left, split.right]);
    let values: Vec<Nimber> = lengths.iter().map(|&length| game.row_value(length)).collect();
    match split.row {
        Some(row) => message!(why_in_row, form, length = row.length, lengths, values, sum),
        None => message!(why_in_ring, form, lengths, values, sum),
    }
}
