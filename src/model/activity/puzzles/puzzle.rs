use time::Date;

use super::{daily, ladder};
use crate::{
    engine::{Rules, Searches},
    model::{
        activity::RunPlan,
        question::{
            Kind, Progress, RunMode, Step, Terms,
            kinds::{ChooseSide, Win},
        },
        settings::{First, PuzzleName, Rung, Value},
        text::{Message, message},
    },
};

/// Everyone gets the same replies to the same moves.
pub const SEED: &str = "puzzle";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Rung(Rung),
    Day(Date),
}

impl Puzzle {
    pub fn name(self) -> PuzzleName {
        match self {
            Self::Rung(rung) => PuzzleName::Rung(rung),
            Self::Day(date) => PuzzleName::Day(date),
        }
    }

    /// On a ring, part of the puzzle is who should start.
    pub fn step(self) -> Option<Step> {
        let (board, rules) = match self {
            Self::Rung(rung) => {
                let (written, rules) = ladder::board(rung);
                (written.parse().ok()?, rules)
            }
            Self::Day(date) => {
                let weekday = date.weekday().number_days_from_monday().into();
                (daily::board(&self.name().write(), weekday)?, Rules::default())
            }
        };
        let kind: &dyn Kind = if board.is_ring() { &ChooseSide } else { &Win(First::You) };
        Some(Step::new(kind, board, rules, Terms::Plain))
    }

    pub(super) fn title(self) -> Message {
        match self {
            Self::Rung(rung) => {
                message!(puzzle_title, number = rung.number(), chapter = rung.chapter().title())
            }
            Self::Day(_) => message!(puzzle_day_title, date = self.name().write()),
        }
    }

    pub(super) fn next(self) -> Option<Rung> {
        if let Self::Rung(rung) = self { Rung::new(rung.number() + 1) } else { None }
    }
}

impl RunPlan for Puzzle {
    fn mode(&self) -> RunMode {
        RunMode::PlaysOut
    }

    fn key(&self) -> String {
        format!("puzzle:{}", self.name().write())
    }

    fn seed(&self) -> &str {
        SEED
    }

    fn steps(&self, _: &Progress, _: &Searches) -> Vec<Step> {
        self.step().into_iter().collect()
    }
}
