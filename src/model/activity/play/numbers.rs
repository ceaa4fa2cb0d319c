//! How the computer's move follows from the Grundy values.

use crate::{
    engine::{
        Board, Budget, Game, Move, Nimber, Outcome, Searches,
        opponent::{Level, reply},
    },
    model::{
        board::Shape,
        game::{LiveGame, MOST_LISTED},
        settings::Opponent,
        text::{Message, message},
    },
};

/// `outcomes` are those before the move and after it.
pub fn in_numbers(
    game: &LiveGame,
    before: &Board,
    mv: Move,
    outcomes: (Outcome, Outcome),
    searches: &Searches,
) -> Message {
    let verdict = match outcomes {
        (_, Outcome::P) => None,
        (Outcome::N, _) => Some(message!(why_mistake)),
        (Outcome::P, _) => Some(
            message!(why_lost)
                .then(is_hardest(game, before, mv, searches).then(|| message!(why_hardest))),
        ),
    };
    worth_before(before, game.rules().game)
        .then(effect(before, mv, game.rules().game))
        .then(verdict)
}

/// A move that came in a link, or from another level, may not be the one `perfect` would choose.
fn is_hardest(game: &LiveGame, before: &Board, mv: Move, searches: &Searches) -> bool {
    let perfect = || {
        reply(before, game.rules(), Level::Perfect, &game.record().seed, searches, &mut Budget(0))
    };
    game.opponent() == Opponent::Perfect && !before.is_ring() && perfect() == Ok(Some(mv))
}

fn worth_before(board: &Board, game: Game) -> Message {
    let values: Vec<Nimber> =
        board.live_lengths(game).iter().map(|&length| game.row_value(length)).collect();
    match values.len() {
        _ if board.is_ring() && game.ring_takes(board.size()).count() > 1 => {
            message!(why_places_alike)
        }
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
