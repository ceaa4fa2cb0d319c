//! Endless sets of ten questions. Links depend on them, so the steps here never change.

use super::step::{Aid, Step, Task, Voice};
use crate::{
    engine::{Board, Outcome, Rules, judge, random::Random},
    model::choices::{Choice, Difficulty, Kind, Layout},
};

const MIXED: [Task; 10] = {
    use Task::*;
    [Outcome, Outcome, Outcome, Outcome, Worth, Worth, WinningMove, WinningMove, Side, Side]
};

/// After this many tries a question may repeat: small levels have few boards.
const TRIES_FOR_A_NEW_BOARD: usize = 60;

/// All that decides a set's questions.
#[derive(Clone, Debug, PartialEq)]
pub struct SetName {
    pub seed: String,
    pub rules: Rules,
    pub level: Difficulty,
    pub kind: Kind,
    pub number: u64,
}

impl SetName {
    pub fn questions(&self) -> Vec<Step> {
        let purpose =
            format!("practice {} {} {}", self.level.name(), self.kind.name(), self.number);
        let mut random = Random::new(&self.seed, &purpose);
        let tasks = MIXED.map(|mixed| match self.kind {
            Kind::All => mixed,
            Kind::Outcome => Task::Outcome,
            Kind::Value => Task::Worth,
            Kind::Move => Task::WinningMove,
            Kind::Side => Task::Side,
        });
        // Misère rows have no value to ask for.
        let tasks = tasks.map(|task| {
            if task == Task::Worth && self.rules.is_misere() { Task::Outcome } else { task }
        });
        // Half of each, chosen before the boards, because most boards are N-positions.
        let mut plan: Vec<_> =
            tasks.into_iter().zip([Outcome::P, Outcome::N].into_iter().cycle()).collect();
        random.shuffle(&mut plan);
        let mut steps: Vec<Step> = Vec::new();
        for (task, wanted) in plan {
            let mut tries = 0;
            let board = loop {
                tries += 1;
                if let Some(board) = self
                    .candidate(task, &mut random)
                    .filter(|board| self.suits(board, task, wanted))
                    && (tries > TRIES_FOR_A_NEW_BOARD
                        || steps.iter().all(|step| step.board != board))
                {
                    break board;
                }
            };
            steps.push(self.question(task, board));
        }
        steps
    }

    fn candidate(&self, task: Task, random: &mut Random) -> Option<Board> {
        // How many rows, and the shortest and longest that each may be.
        let (rows, shortest, longest) = match (self.level, task) {
            (Difficulty::One, Task::Worth) => (1, 2, 7),
            (Difficulty::Two, Task::Worth) => (1, 6, 15),
            (Difficulty::Three, Task::Worth) => (1, 12, 24),
            (Difficulty::One, _) if random.below(2) == 0 => (1, 2, 9),
            (Difficulty::One, _) => (2, 2, 5),
            (Difficulty::Two, _) => (random.between(2, 3), 2, 9),
            (Difficulty::Three, _) if random.below(4) == 0 => {
                return Board::ring(random.between(6, 17)).ok();
            }
            (Difficulty::Three, _) => (random.between(3, 4), 2, 14),
        };
        let lengths: Vec<usize> = (0..rows).map(|_| random.between(shortest, longest)).collect();
        Board::of_rows(&lengths).ok()
    }

    fn suits(&self, board: &Board, task: Task, wanted: Outcome) -> bool {
        let analysis = judge(board, self.rules);
        match task {
            Task::Worth => true,
            Task::WinningMove => {
                (1..board.moves(self.rules).len()).contains(&analysis.winning_moves.len())
            }
            _ => analysis.outcome == wanted,
        }
    }

    fn question(&self, task: Task, board: Board) -> Step {
        let say = match task {
            Task::Outcome => "Is this a P-position or an N-position?",
            Task::Worth => "What is this row worth?",
            Task::WinningMove => "Find a winning move, and play it.",
            _ => "Will you go first or second? Choose, then prove it by winning.",
        };
        let uses_values =
            !self.rules.is_misere() && (task == Task::Worth || self.level != Difficulty::One);
        let longest = board.rows().iter().map(|row| row.length).fold(0, usize::max);
        let aid = match task {
            Task::Worth => Aid::Crib(longest),
            _ if uses_values => Aid::Crib(if board.is_ring() { board.size() } else { longest + 1 }),
            _ => Aid::None,
        };
        let voice = if uses_values { Voice::Values } else { Voice::Letters };
        Step { say: say.into(), voice, aid, layout: Layout::Line, ..Step::new(task, board) }
    }
}
