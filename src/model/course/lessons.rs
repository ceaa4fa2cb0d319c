//! The lessons. Each lets the pupil find something out, and only then names it.
//!
//! `{6}` in a text is the Grundy value of a row of 6. `tests/lessons.rs` checks every other claim.

use super::step::{Aid, Step, Task, Voice};
use crate::{
    engine::{BoardSpec, Ending, Game, Rules},
    model::choices::{Choice, First, Layout, Reveal, choice},
};

choice!(enum Lesson {
    Rules "rules" "Knock down two",
    SmallRows "small-rows" "Work backwards",
    PAndN "p-and-n" "P and N",
    Mirror "mirror" "The copycat",
    Sums "sums" "Two rows at once",
    Mex "mex" "A number for every row",
    NimSum "nim-sum" "Adding rows up",
    Ring "ring" "The ring",
    Challenge "challenge" "Beat the computer",
    Misere "misere" "When the last move loses",
});

/// A task, its board, any help, what is said before it, and what is said once it is solved.
type Script = &'static [(Task, &'static str, Help, &'static str, &'static str)];

#[derive(Clone, Copy)]
enum Help {
    None,
    Options,
    Crib,
    Values,
    Sum,
}

#[rustfmt::skip]
const RULES: Script = &[
    (Task::Win(First::You), "ring-7", Help::None,
        "A move knocks down two skittles that stand side by side. Whoever makes the last move wins. You start: click or tap between two skittles, and play to the end.",
        "A skittle is still standing, but it has no neighbour. So you made the last move."),
    (Task::CountMoves, "oxooxoxo", Help::None,
        "Some places here are empty. How many different moves are there? Look all the way round.",
        "Neighbours make a row, and a row can run across the top. Skittle 6 can never fall: a lone skittle is dead weight."),
    (Task::WinningMove, "ooooxoxox", Help::None,
        "Make one move that leaves the other player nothing but dead weight.",
        "Six skittles stood here, but only the row of 4 mattered. From now on we look at rows, and draw them straight."),
];

#[rustfmt::skip]
const SMALL_ROWS: Script = &[
    (Task::Outcome, "row-1", Help::None,
        "Big boards are hard, so start at the very end. One skittle is left, and it is your turn. Do you win or lose?",
        "Remember that: a player with no move has lost."),
    (Task::Outcome, "row-3", Help::None,
        "Now a row of 3, and it is your turn. Do you win or lose? You can try moves on the board first.",
        "A row of 2 is the same: one move ends the game."),
    (Task::WinningMove, "row-4", Help::None,
        "In a row of 4 it matters which move you make. Find the one that wins.",
        "Taking an end pair would have left a row of 2, and the last move, to the other player."),
    (Task::Outcome, "row-5", Help::None,
        "A row of 5, and it is your turn. Try each move. If the other player makes no mistake, do you win or lose?",
        "So a row of 5 is a trap. You want to hand it to the other player."),
    (Task::WinningMove, "row-7", Help::None,
        "Use what you know. Win this row of 7 by handing over a trap.",
        "You did not have to look to the end of the game. You solved a big row from a smaller one: that is working backwards."),
];

#[rustfmt::skip]
const P_AND_N: Script = &[
    (Task::Tree, "row-6", Help::None,
        "A trap is called a P-position, because the Previous player, who has just moved, wins. Every other board is an N-position: the Next player wins.\nIn this tree each line is one move, and lone skittles are left out. Start with the “no move” boxes. P or N?",
        "You have found the two rules. If some move leads to a P, the board is N. If no move does, it is P."),
    (Task::WinningMove, "row-6", Help::None,
        "Your tree had one P just below the row of 6: rows of 2 and 2. Play the move that leaves it.",
        "That is the whole secret: always move to a P-position."),
    (Task::Outcome, "row-8", Help::None,
        "A row of 5 is a P-position. Is a row of 8 P or N? Remember dead weight.",
        "One move to a P-position is enough, however many bad moves there are."),
];

#[rustfmt::skip]
const MIRROR: Script = &[
    (Task::Win(First::Computer), "rows-4-4", Help::None,
        "Here are two equal rows, and the computer starts. Watch what it does in one row. Can you always find an answer?",
        "Did you notice? Whatever it does in one row, you can do in the other."),
    (Task::Win(First::Computer), "rows-8-8", Help::None,
        "These rows are too long to work out. Try copying each move in the other row.",
        "While the computer has a move, so do you. This is called mirroring, and it shows that two equal rows are always a P-position."),
    (Task::WinningMove, "row-10", Help::None,
        "Only one row this time. Can you make a board that you could mirror on?",
        "Taking the middle pair leaves two equal rows. So a row of 2, 4, 6 or any larger even number is an N-position."),
];

#[rustfmt::skip]
const SUMS: Script = &[
    (Task::Outcome, "rows-5-4", Help::None,
        "A row of 5 is P, and a row of 4 is N. What are they together? You can try moves on the board.",
        "Adding a P-position changes nothing. Whenever the other player moves in it, you have an answer there."),
    (Task::Outcome, "rows-2-3", Help::None,
        "A row of 2 is N, and so is a row of 3. What are they together?",
        "Here N and N made P. Is that always so?"),
    (Task::Outcome, "rows-2-4", Help::None,
        "A row of 2 is N, and so is a row of 4. What are they together?",
        "This time N and N made N! So the letters are not enough. The 3 and the 4 are different kinds of N, and we need a way to tell them apart."),
];

#[rustfmt::skip]
const MEX: Script = &[
    (Task::Worth, "row-4", Help::Options,
        "Let us give each row a number, what it is worth. Look at what each move leaves, and take the smallest number that is missing, counting from 0.\nA row with no move is worth 0, so a row of 2 or 3 is worth {2}. Now use the Worth column: what is a row of 4 worth?",
        "The smallest missing number is called the mex, short for “minimum excluded”."),
    (Task::Worth, "row-5", Help::Options,
        "Careful with this one. What is the smallest number missing from the Worth column?",
        "A row of 5 is a P-position, and that is no accident: P-positions are exactly the boards worth 0."),
    (Task::Worth, "row-6", Help::Options,
        "One move in a row of 6 leaves 2 and 2. Equal rows are a P-position, so together they are worth 0. What is the row of 6 worth?",
        "These numbers are called Grundy values, and they tell the Ns apart. Rows of 2 and 3 are both worth {3}, so they cancel like equal rows. A row of 4 is worth {4}, so it does not cancel them."),
];

#[rustfmt::skip]
const NIM_SUM: Script = &[
    (Task::Win(First::Computer), "rows-2-4-6", Help::Values,
        "These rows are worth {2}, {4} and {6}. No two are equal, yet you can win by going second. Try it. Can you leave two equal values?",
        "So {2}, {4} and {6} cancel. Think of {6} as a piece of 2 and a piece of 1: then every piece has a twin."),
    (Task::Worth, "rows-6-3", Help::Values,
        "Break each value into pieces of 4, 2 and 1, using each size at most once. So row A has a 2 and a 1, and row B has a 1.\nCross out twins. What do the pieces left over add up to?",
        "Adding this way is called the nim-sum, written ⊕. So {6} ⊕ {3} is what the whole board is worth."),
    (Task::Worth, "rows-14-6-4", Help::Values,
        "Once more, with three rows. What is the nim-sum?",
        "It is not 0, so this is an N-position."),
    (Task::WinningMove, "rows-7-6", Help::Sum,
        "In the table, a 1 means that the row has that piece. The 2 in row B has no twin. What must B be worth to cancel A? Find a move that makes it so.\nPoint at a move, or tap it once, to see what it leaves.",
        "That is how the computer plays: it always leaves a nim-sum of 0."),
];

#[rustfmt::skip]
const RING: Script = &[
    (Task::Outcome, "ring-6", Help::Crib,
        "Back to the circle. Try a first move, put the skittles back, and try another. What is left each time? Then decide: is this ring P or N?",
        "A ring has no ends, so all first moves are alike. Each leaves one row, two skittles shorter."),
    (Task::Outcome, "ring-11", Help::Crib,
        "Is a ring of 11 P or N? Which row does the first move leave? Look it up under “Values of rows”.",
        "The starter wins a ring only when that row is worth 0, which is rare. The starter loses 166 of the 199 rings that you can play here."),
    (Task::Side, "ring-12", Help::Crib,
        "A friend sets out a ring of 12 and lets you choose. Will you go first or second?",
        "On a ring, choosing who starts is the most important move."),
];

#[rustfmt::skip]
const CHALLENGE: Script = &[
    (Task::Win(First::You), "deal-20", Help::Sum,
        "Here is a fresh deal, and the computer will not make a single mistake. You can still win. Look for a move that leaves a nim-sum of 0, every time.",
        "Now do it with no help but the values of rows."),
    (Task::Win(First::You), "deal-24", Help::Crib,
        "Count each row, look up its value, and leave a nim-sum of 0. Watch for a row that runs across the top.",
        "You know all that the computer knows. Nobody can beat you from a winning start."),
];

#[rustfmt::skip]
const MISERE: Script = &[
    (Task::WinningMove, "row-4", Help::None,
        "Dawson first asked the opposite question: what if the last move loses? This is called misère play. Win this row of 4 under the new rule.",
        "The move that used to lose now wins. Perhaps everything just swaps over?"),
    (Task::Outcome, "rows-2-2", Help::None,
        "Equal rows have a nim-sum of 0, and used to be a P-position. Now the last move loses. Is this board P or N?",
        "That swapped too: a nim-sum of 0, but an N-position."),
    (Task::Outcome, "rows-4-4", Help::None,
        "Rows of 4 and 4 also have a nim-sum of 0. P or N? Try it: the second player may copy at first, but not to the very end.",
        "This one did not swap! Two boards have the same nim-sum, and one is N while the other is P. So the nim-sum cannot decide misère play. Nobody knows a formula that does, so the computer searches instead. You can play it this way from Settings."),
];

impl Lesson {
    pub fn rules(self) -> Rules {
        Rules::new(
            Game::DawsonsKayles,
            if self == Self::Misere { Ending::Misere } else { Ending::Normal },
        )
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    pub fn steps(self, seed: &str) -> Vec<Step> {
        let (script, voice, layout) = match self {
            Self::Rules => (RULES, Voice::Plain, Layout::Circle),
            Self::SmallRows => (SMALL_ROWS, Voice::Plain, Layout::Line),
            Self::PAndN => (P_AND_N, Voice::Letters, Layout::Line),
            Self::Mirror => (MIRROR, Voice::Letters, Layout::Line),
            Self::Sums => (SUMS, Voice::Letters, Layout::Line),
            Self::Mex => (MEX, Voice::Values, Layout::Line),
            Self::NimSum => (NIM_SUM, Voice::Values, Layout::Line),
            Self::Ring => (RING, Voice::Values, Layout::Circle),
            Self::Misere => (MISERE, Voice::Letters, Layout::Line),
            Self::Challenge => (CHALLENGE, Voice::Values, Layout::Circle),
        };
        let step = |&(task, board, help, say, then): &(Task, &str, Help, &str, &str)| {
            let board = board.parse::<BoardSpec>().ok()?.board(seed, self.rules());
            let crib = Aid::Crib(board.skittles() + 1);
            let (reveal, aid) = match help {
                Help::None => (Reveal::Off, Aid::None),
                Help::Options => (Reveal::Off, Aid::Options),
                Help::Crib => (Reveal::Off, crib),
                Help::Values if task == Task::Worth => (Reveal::Values, Aid::None),
                Help::Values => (Reveal::Values, crib),
                Help::Sum => (Reveal::Sum, Aid::None),
            };
            // The nim-sum is found by playing, so that game's feedback must not use it yet.
            let voice = if self == Self::NimSum && matches!(task, Task::Win(_)) {
                Voice::Letters
            } else {
                voice
            };
            let nudge =
                if self == Self::Mirror { "Can you leave two matching halves?" } else { "" };
            Some(Step {
                nudge,
                task,
                board,
                say: self.filled(say),
                then: self.filled(then),
                voice,
                layout,
                reveal,
                aid,
            })
        };
        script.iter().filter_map(step).collect()
    }

    fn filled(self, text: &str) -> String {
        let mut filled = String::new();
        for (index, part) in text.split(['{', '}']).enumerate() {
            match part.parse() {
                Ok(length) if index % 2 == 1 => {
                    filled += &self.rules().game.row_value(length).to_string()
                }
                _ => filled += part,
            }
        }
        filled
    }
}
