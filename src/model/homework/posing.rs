//! From a board and what is asked about it, to a question and its answer.

use crate::{
    engine::{Analysis, Outcome, Rules},
    model::{
        question::{
            Kind, Question, Step, Strip, Voice,
            kinds::{ChooseSide, WhoWins, Win, WinningMove, Worth},
        },
        settings::{Asks, First, Posed},
        text::{Message, message},
    },
};

pub fn step(Posed { asks, board }: Posed, rules: Rules, voice: Voice) -> Step {
    let kind: &dyn Kind = match asks {
        Asks::Outcome => &WhoWins,
        Asks::Value => &Worth,
        Asks::Move => &WinningMove,
        Asks::Side => &ChooseSide,
        Asks::Win => &Win(First::You),
    };
    let longest = board.rows().iter().map(|row| row.length).max().unwrap_or(board.size());
    // The crib stops short of what is asked about.
    let gives_it_away = matches!(asks, Asks::Value | Asks::Outcome | Asks::Side)
        && board.live_rows(rules.game).count() == 1;
    let crib = Strip::OnRequest(longest - usize::from(gives_it_away || board.is_ring()));
    let strip = (voice == Voice::Values).then_some(crib);
    Step { strip, ..Step::new(Question { kind, board, rules, voice }) }
}

/// The answer in a few words, or why there is none.
pub fn solution(
    Posed { asks, board }: Posed,
    rules: Rules,
    analysis: &Analysis,
) -> Result<Message, Message> {
    let (count, moves) = (analysis.winning_moves.len(), board.moves(rules).len());
    match (asks, analysis.outcome) {
        (Asks::Outcome, outcome) => Ok(message!(solution_outcome, outcome)),
        (Asks::Value, _) => analysis
            .grundy
            .map(|value| message!(solution_value, value))
            .ok_or(message!(no_answer_value)),
        _ if moves == 0 => Err(message!(no_answer_no_move)),
        (Asks::Side, outcome) => Ok(message!(solution_side, outcome)),
        (Asks::Move | Asks::Win, Outcome::P) => Err(message!(no_answer_lost)),
        (Asks::Move | Asks::Win, Outcome::N) => {
            let example =
                analysis.winning_moves.first().map(ToString::to_string).unwrap_or_default();
            Ok(message!(solution_moves, count, moves, example))
        }
    }
}
