//! The working behind an answer, in terms that the pupil has met.

use super::{Question, Terms};
use crate::{
    engine::{Budget, MayWait, Move, Outcome, Pending},
    model::{
        board::{Light, Shape},
        game::{distinct_moves, working},
        text::{Message, message},
    },
};

/// More different moves than this are not gone through one by one.
const MOST_TOLD: usize = 2;
/// On a large misère board, naming the reply to a move is not worth a longer wait.
const SMALL_SEARCH: Budget = Budget(10_000);

/// What a move leaves, as the arguments of a sentence.
struct Left {
    form: String,
    lengths: Vec<usize>,
    sum: String,
}

fn left_by(question: &Question, mv: Move) -> Left {
    let (after, rules) = (question.board.without(mv), question.rules);
    let Shape { form, lengths } = Shape::of(&after, rules.game);
    let outcome = question.outcome_after(mv);
    let detail = match (question.terms, outcome) {
        _ if lengths.is_empty() && rules.is_misere() => "-misere",
        _ if lengths.is_empty() => "",
        (Terms::Plain, Outcome::P) => "-trap",
        (Terms::Plain, Outcome::N) => "",
        (Terms::Letters, Outcome::P) => "-P",
        (Terms::Letters, Outcome::N) => "-N",
        (Terms::Values, _) => "-worth",
    };
    Left { form: format!("{form}{detail}"), lengths, sum: working(&after, rules.game) }
}

pub fn what_it_leaves(question: &Question, mv: Move) -> Message {
    let Left { form, lengths, sum } = left_by(question, mv);
    message!(explain_leaves, places = mv, form, lengths, sum)
}

/// What a move leaves, and if it loses, the reply to it.
pub fn what_follows(question: &Question, mv: Move) -> Message {
    let leaves = what_it_leaves(question, mv);
    match refutation(question, mv) {
        Ok(reply) => leaves.then(reply.map(|places| message!(explain_reply, places))),
        Err(Pending) => leaves.then(message!(explain_some_reply)),
    }
}

/// `Pending` means that there is one, which would take too long to find.
fn refutation(question: &Question, mv: Move) -> MayWait<Option<Move>> {
    let (after, rules) = (question.board.without(mv), question.rules);
    if question.outcome_after(mv) == Outcome::P {
        return Ok(None);
    }
    question
        .searches
        .first_leaving(Outcome::P, (&after, &after.moves(rules)), rules, &mut { SMALL_SEARCH })
}

/// A move, and the reply that beats it if there is one.
pub fn lights_of(question: &Question, mv: Move) -> Vec<(Light, Move)> {
    let reply = refutation(question, mv).ok().flatten().map(|reply| (Light::Reply, reply));
    [(Light::Tapped, mv)].into_iter().chain(reply).collect()
}

fn a_winning_move(question: &Question) -> Option<Message> {
    question.analysis().winning_moves.first().map(|&mv| winning_move(question, mv))
}

/// One that leaves two equal rows needs no table, so a key prefers it.
pub fn the_plainest_winning_move(question: &Question) -> Option<Message> {
    let leaves_twins = |&mv: &Move| matches!(left_by(question, mv).lengths[..], [a, b] if a == b);
    let copying = question.analysis().winning_moves.into_iter().find(leaves_twins);
    copying.map(|mv| winning_move(question, mv)).or_else(|| a_winning_move(question))
}

fn winning_move(question: &Question, places: Move) -> Message {
    let Left { form, lengths, sum } = left_by(question, places);
    message!(explain_winning_move, places, form, lengths, sum)
}

/// Why the board is P or N.
pub fn why_its_outcome(question: &Question) -> Message {
    let (Question { board, rules, terms, .. }, outcome) = (question, question.analysis().outcome);
    let reason = if !board.has_move(*rules) {
        message!(explain_no_move)
    } else if *terms == Terms::Values && !board.is_ring() {
        let Shape { form, lengths } = Shape::of(board, rules.game);
        let sum = working(board, rules.game);
        match outcome {
            Outcome::P => message!(explain_worth_zero, form, lengths, sum),
            Outcome::N => message!(explain_worth_more, form, lengths, sum),
        }
    } else {
        a_winning_move(question).unwrap_or_else(|| why_every_move_loses(question))
    };
    reason.then(match terms {
        Terms::Plain => message!(explain_so_the_mover, outcome),
        _ => message!(explain_so_it_is, outcome),
    })
}

fn why_every_move_loses(question: &Question) -> Message {
    let (board, rules) = (&question.board, question.rules);
    let refuted =
        |&mv: &Move| match question.searches.solve(&board.without(mv), rules).winning_moves.first()
        {
            Some(&reply) => message!(explain_refuted, places = mv, reply),
            None => what_it_leaves(question, mv),
        };
    match distinct_moves(board, rules).as_slice() {
        &[only] if question.terms == Terms::Plain => {
            message!(explain_all_alike).then(what_follows(question, only))
        }
        &[only] => {
            let Left { form, lengths, sum } = left_by(question, only);
            message!(explain_every_move, form, lengths, sum)
        }
        moves if moves.len() <= MOST_TOLD => {
            let others = match moves.len() < board.moves(rules).len() {
                true => message!(explain_others_alike),
                false => message!(explain_no_other),
            };
            moves.iter().map(refuted).collect::<Message>().then(others)
        }
        moves => message!(explain_every_move_loses).then(moves.first().map(refuted)),
    }
}
