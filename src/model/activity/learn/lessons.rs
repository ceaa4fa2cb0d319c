//! The lessons. Each lets the pupil find something out, and only then names it.
//!
//! Grundy values in their words come from the engine. `tests/lessons.rs` checks every other claim.

use crate::{
    engine::{BoardError, BoardSpec, Ending, Game, Nimber, Rules},
    model::{
        question::{
            Aid, Kind, Question, Step, Voice,
            kinds::{ChooseSide, CountMoves, LabelTree, WhoWins, Win, WinningMove, Worth},
        },
        settings::{First, Layout, Lesson, Reveal},
        text::{Message, message},
    },
};

/// One step: what is asked, on which board, with what help, and what is said before and after.
struct Script(&'static dyn Kind, &'static str, Help, Message, Message);

#[derive(Clone, Copy)]
enum Help {
    None,
    /// A reminder after a wrong move.
    Halves,
    Options,
    Crib,
    Values,
    /// The values, for a pupil who is about to discover the nim-sum and must not be told it.
    ValuesAndCrib,
    Sum,
}

pub fn rules(lesson: Lesson) -> Rules {
    let ending = if lesson == Lesson::Misere { Ending::Misere } else { Ending::Normal };
    Rules::new(Game::DawsonsKayles, ending)
}

pub fn steps(lesson: Lesson, seed: &str) -> Result<Vec<Step>, BoardError> {
    let (scripts, voice, layout) = match lesson {
        Lesson::Rules => (the_rules(), Voice::Plain, Layout::Circle),
        Lesson::SmallRows => (small_rows(), Voice::Plain, Layout::Line),
        Lesson::PAndN => (p_and_n(), Voice::Letters, Layout::Line),
        Lesson::Mirror => (mirror(), Voice::Letters, Layout::Line),
        Lesson::Sums => (sums(), Voice::Letters, Layout::Line),
        Lesson::Mex => (mex(), Voice::Values, Layout::Line),
        Lesson::NimSum => (nim_sum(), Voice::Values, Layout::Line),
        Lesson::Ring => (ring(), Voice::Values, Layout::Circle),
        Lesson::Challenge => (challenge(), Voice::Values, Layout::Circle),
        Lesson::Misere => (misere(), Voice::Letters, Layout::Line),
    };
    let step = |Script(kind, board, help, say, then)| {
        let (rules, then) = (rules(lesson), Some(then));
        let board = board.parse::<BoardSpec>()?.board(seed, rules);
        Ok(help.added_to(Step {
            say,
            then,
            layout,
            ..Step::new(Question { kind, board, rules, voice })
        }))
    };
    let steps = scripts.into_iter().map(step).zip(1..);
    steps
        .map(|(step, number)| step.map(|step| Step { unaided: unaided(lesson, number), ..step }))
        .collect()
}

/// Other words for the steps that point to an aid, for a link that locks the aids away.
fn unaided(lesson: Lesson, number: usize) -> Option<Message> {
    let (three, four, six) = (worth(3), worth(4), worth(6));
    Some(match (lesson, number) {
        (Lesson::NimSum, 2) => message!(lesson_nim_2_unaided, six, three),
        (Lesson::NimSum, 3) => message!(lesson_nim_3_unaided, fourteen = worth(14), six, four),
        (Lesson::NimSum, 4) => message!(lesson_nim_4_unaided, seven = worth(7), six),
        (Lesson::Ring, 2) => message!(lesson_ring_2_unaided),
        (Lesson::Challenge, 2) => message!(lesson_challenge_2_unaided),
        _ => return None,
    })
}

impl Help {
    fn added_to(self, step: Step) -> Step {
        let crib = Some(Aid::Crib(step.question.board.skittles()));
        match self {
            Self::None => step,
            Self::Halves => Step { nudge: Some(message!(lesson_mirror_nudge)), ..step },
            Self::Options => Step { aid: Some(Aid::Options), ..step },
            Self::Crib => Step { aid: crib, ..step },
            Self::Values => Step { reveal: Reveal::Values, ..step },
            Self::ValuesAndCrib => {
                let question = Question { voice: Voice::Letters, ..step.question };
                Step { question, reveal: Reveal::Values, aid: crib, ..step }
            }
            Self::Sum => Step { reveal: Reveal::Sum, ..step },
        }
    }
}

fn worth(length: usize) -> Nimber {
    Game::DawsonsKayles.row_value(length)
}

const YOU_START: &Win = &Win(First::You);
const COMPUTER_STARTS: &Win = &Win(First::Computer);

#[rustfmt::skip]
fn the_rules() -> Vec<Script> {
    vec![
        Script(YOU_START, "ring-7", Help::None, message!(lesson_rules_1), message!(lesson_rules_1_then)),
        Script(&CountMoves, "oxooxoxo", Help::None, message!(lesson_rules_2), message!(lesson_rules_2_then)),
        Script(&WinningMove, "ooooxoxox", Help::None, message!(lesson_rules_3), message!(lesson_rules_3_then)),
    ]
}

#[rustfmt::skip]
fn small_rows() -> Vec<Script> {
    vec![
        Script(&WhoWins, "row-1", Help::None, message!(lesson_small_1), message!(lesson_small_1_then)),
        Script(&WhoWins, "row-3", Help::None, message!(lesson_small_2), message!(lesson_small_2_then)),
        Script(&WinningMove, "row-4", Help::None, message!(lesson_small_3), message!(lesson_small_3_then)),
        Script(&WhoWins, "row-5", Help::None, message!(lesson_small_4), message!(lesson_small_4_then)),
        Script(&WinningMove, "row-7", Help::None, message!(lesson_small_5), message!(lesson_small_5_then)),
    ]
}

#[rustfmt::skip]
fn p_and_n() -> Vec<Script> {
    vec![
        Script(&LabelTree, "row-6", Help::None, message!(lesson_letters_1), message!(lesson_letters_1_then)),
        Script(&WinningMove, "row-6", Help::None, message!(lesson_letters_2), message!(lesson_letters_2_then)),
        Script(&WhoWins, "row-8", Help::None, message!(lesson_letters_3), message!(lesson_letters_3_then)),
    ]
}

#[rustfmt::skip]
fn mirror() -> Vec<Script> {
    vec![
        Script(COMPUTER_STARTS, "rows-4-4", Help::Halves, message!(lesson_mirror_1), message!(lesson_mirror_1_then)),
        Script(COMPUTER_STARTS, "rows-8-8", Help::Halves, message!(lesson_mirror_2), message!(lesson_mirror_2_then)),
        Script(&WinningMove, "row-10", Help::Halves, message!(lesson_mirror_3), message!(lesson_mirror_3_then)),
    ]
}

#[rustfmt::skip]
fn sums() -> Vec<Script> {
    vec![
        Script(&WhoWins, "rows-5-4", Help::None, message!(lesson_sums_1), message!(lesson_sums_1_then)),
        Script(&WhoWins, "rows-2-3", Help::None, message!(lesson_sums_2), message!(lesson_sums_2_then)),
        Script(&WhoWins, "rows-2-4", Help::None, message!(lesson_sums_3), message!(lesson_sums_3_then)),
    ]
}

#[rustfmt::skip]
fn mex() -> Vec<Script> {
    let (two, three, four) = (worth(2), worth(3), worth(4));
    vec![
        Script(&Worth, "row-4", Help::Options, message!(lesson_mex_1, two), message!(lesson_mex_1_then)),
        Script(&Worth, "row-5", Help::Options, message!(lesson_mex_2), message!(lesson_mex_2_then)),
        Script(&Worth, "row-6", Help::Options, message!(lesson_mex_3), message!(lesson_mex_3_then, three, four)),
    ]
}

#[rustfmt::skip]
fn nim_sum() -> Vec<Script> {
    let (two, three, four, six) = (worth(2), worth(3), worth(4), worth(6));
    vec![
        Script(COMPUTER_STARTS, "rows-2-4-6", Help::ValuesAndCrib, message!(lesson_nim_1, two, four, six), message!(lesson_nim_1_then, two, four, six)),
        Script(&Worth, "rows-6-3", Help::Values, message!(lesson_nim_2), message!(lesson_nim_2_then, six, three)),
        Script(&Worth, "rows-14-6-4", Help::Values, message!(lesson_nim_3), message!(lesson_nim_3_then)),
        Script(&WinningMove, "rows-7-6", Help::Sum, message!(lesson_nim_4), message!(lesson_nim_4_then)),
    ]
}

#[rustfmt::skip]
fn ring() -> Vec<Script> {
    vec![
        Script(&WhoWins, "ring-6", Help::Crib, message!(lesson_ring_1), message!(lesson_ring_1_then)),
        Script(&WhoWins, "ring-11", Help::Crib, message!(lesson_ring_2), message!(lesson_ring_2_then)),
        Script(&ChooseSide, "ring-12", Help::Crib, message!(lesson_ring_3), message!(lesson_ring_3_then)),
    ]
}

#[rustfmt::skip]
fn challenge() -> Vec<Script> {
    vec![
        Script(YOU_START, "deal-20", Help::Sum, message!(lesson_challenge_1), message!(lesson_challenge_1_then)),
        Script(YOU_START, "deal-24", Help::Crib, message!(lesson_challenge_2), message!(lesson_challenge_2_then)),
    ]
}

#[rustfmt::skip]
fn misere() -> Vec<Script> {
    vec![
        Script(&WinningMove, "row-4", Help::None, message!(lesson_misere_1), message!(lesson_misere_1_then)),
        Script(&WhoWins, "rows-2-2", Help::None, message!(lesson_misere_2), message!(lesson_misere_2_then)),
        Script(&WhoWins, "rows-4-4", Help::None, message!(lesson_misere_3), message!(lesson_misere_3_then)),
    ]
}
