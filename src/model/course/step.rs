//! One question: what is said, the board, and what to do on it.

use crate::{
    engine::Board,
    model::choices::{First, Layout, Reveal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// How many moves are there?
    CountMoves,
    /// P or N?
    Outcome,
    /// What is the board worth?
    Worth,
    WinningMove,
    /// Choose to go first or second, then win.
    Side,
    /// Win, with this side starting.
    Win(First),
    /// Label every board in the game tree.
    Tree,
}

/// The ideas that feedback may use: only those that the pupil has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// Moves, winning and losing.
    Plain,
    /// P-positions and N-positions too.
    Letters,
    /// Grundy values and nim-sums too.
    Values,
}

/// Help that is drawn beside the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    None,
    /// Every move from the row, and the value that it leaves.
    Options,
    /// The values of the rows below this length.
    Crib(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub task: Task,
    pub board: Board,
    pub say: String,
    /// Said once it is solved. This is where a discovery gets its name.
    pub then: String,
    /// Added to the feedback on a wrong move.
    pub nudge: &'static str,
    pub voice: Voice,
    pub layout: Layout,
    /// `Values` marks each row with its value, and `Sum` adds the columns.
    pub reveal: Reveal,
    pub aid: Aid,
}

impl Step {
    pub fn new(task: Task, board: Board) -> Self {
        let (say, then, nudge) = Default::default();
        Self {
            task,
            board,
            say,
            then,
            nudge,
            voice: Voice::Plain,
            layout: Layout::Line,
            reveal: Reveal::Off,
            aid: Aid::None,
        }
    }

    /// Whether moves on the board are only tried out, and the answer is given with buttons.
    pub fn is_sandbox(&self) -> bool {
        matches!(self.task, Task::CountMoves | Task::Outcome | Task::Worth | Task::Side)
    }
}
