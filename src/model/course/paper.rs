//! Questions and answers as a worksheet words them.

use super::{
    feedback,
    step::{Step, Task},
};
use crate::{
    engine::{Outcome, Rules, judge},
    model::words::{list_of, status},
};

pub fn reminder(rules: Rules) -> String {
    let (a_move, ending) = (status::a_move(rules.game), status::ending(rules));
    format!(
        "A move knocks down {a_move}. {ending} In a P-position the player to move loses. In an N-position the player to move can win."
    )
}

pub fn question(task: Task) -> &'static str {
    match task {
        Task::Worth => "Grundy value? ______",
        Task::WinningMove => "Cross out a winning move.",
        Task::Side => "Go first or second? ______",
        _ => "P or N? ______",
    }
}

pub fn answer(step: &Step, rules: Rules) -> String {
    let (board, analysis) = (&step.board, judge(&step.board, rules));
    let reason = feedback::outcome(board, rules, step.voice);
    match step.task {
        Task::Worth => {
            let value = board.value(rules.game);
            format!("{value}. {}", feedback::worth(board, rules, value, true))
        }
        Task::WinningMove => {
            let any = if analysis.winning_moves.len() > 1 { "Any of " } else { "" };
            format!(
                "{any}{}. {}",
                list_of(&analysis.winning_moves),
                feedback::winning_move(board, rules, step.voice)
            )
        }
        Task::Side => {
            format!("{}. {reason}", if analysis.outcome == Outcome::N { "First" } else { "Second" })
        }
        _ => format!("{}. {reason}", analysis.outcome.letter()),
    }
}
