//! Looking back on a finished game.

use super::{
    choices::{Layout, Opponent},
    course::step::{Step, Task, Voice},
    record::{Player, Record},
    thinking::outcome_now,
};
use crate::engine::Outcome;

/// The board after some number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Who wins from here with best play.
    pub leader: Player,
    /// The move that led here was a person's, and threw away a win.
    pub is_slip: bool,
}

/// The start, and then one moment after each move. `None` while a search is still going on.
pub fn moments(record: &Record, opponent: Opponent) -> Option<Vec<Moment>> {
    let mut moments: Vec<Moment> = Vec::new();
    for played in 0..=record.moves().len() {
        let mover_wins = outcome_now(&record.board_after(played), record.rules)? == Outcome::N;
        let leader = record.mover(played + usize::from(!mover_wins), opponent);
        let is_slip = moments
            .last()
            .is_some_and(|before| before.leader != leader && before.leader != Player::Computer);
        moments.push(Moment { leader, is_slip });
    }
    Some(moments)
}

/// One question for each move that threw away a win.
pub fn second_tries(
    record: &Record,
    opponent: Opponent,
    layout: Layout,
    voice: Voice,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for (index, (moment, &mv)) in
        moments(record, opponent).unwrap_or_default().iter().skip(1).zip(record.moves()).enumerate()
    {
        if moment.is_slip {
            let say = format!(
                "At move {}, {} took {} and let the win slip. Find a move that keeps it.",
                index + 1,
                record.mover(index, opponent).phrase(),
                super::words::board::places(mv),
            );
            steps.push(Step {
                say,
                layout,
                voice,
                ..Step::new(Task::WinningMove, record.board_after(index))
            });
        }
    }
    steps
}
