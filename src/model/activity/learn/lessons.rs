//! The lessons. Each lets the pupil find something out, and only then names it.
//!
//! `tests/native/lessons.rs` checks every claim in their words against the engine.

use super::script::{
    Extra::{self, Explained, Growing, Plain, Spares, Strip, Unbroken, Values},
    LessonStyle, Script,
};
use crate::{
    engine::{BoardError, Ending, Game, Rules, Searches},
    model::{
        question::{Mirror, Step, Terms, kinds::*},
        settings::{First, Layout, Lesson},
        text::message,
    },
};

pub fn rules(lesson: Lesson) -> Rules {
    let ending = if lesson == Lesson::Misere { Ending::Misere } else { Ending::Normal };
    Rules::new(Game::DawsonsKayles, ending)
}

pub fn steps(lesson: Lesson, seed: &str, searches: &Searches) -> Result<Vec<Step>, BoardError> {
    let (scripts, terms, layout) = match lesson {
        Lesson::Rules => (the_rules(), Terms::Plain, Layout::Circle),
        Lesson::SmallRows => (small_rows(), Terms::Plain, Layout::Line),
        Lesson::PAndN => (p_and_n(), Terms::Letters, Layout::Line),
        Lesson::Mirror => (mirror(), Terms::Letters, Layout::Line),
        Lesson::Sums => (sums(), Terms::Letters, Layout::Line),
        Lesson::Mex => (mex(), Terms::Values, Layout::Line),
        Lesson::NimSum => (nim_sum(), Terms::Values, Layout::Line),
        Lesson::FindTheMove => (find_the_move(), Terms::Values, Layout::Line),
        Lesson::Ring => (ring(), Terms::Values, Layout::Circle),
        Lesson::Challenge => (challenge(), Terms::Values, Layout::Circle),
        Lesson::Misere => (misere(), Terms::Letters, Layout::Line),
    };
    let style = LessonStyle { rules: rules(lesson), terms, layout };
    scripts.into_iter().map(|script| script.step(style, seed, searches)).collect()
}

/// `step!(kind, board, extras, before, after)`. Without `after`, the kind gives its own reason.
macro_rules! step {
    ($kind:expr, $board:literal, $extras:expr, $say:ident $(, $then:ident)?) => {
        Script(&$kind, $board, &$extras, message!($say), None$(.or(Some(message!($then))))?)
    };
}

const YOU_START: Win = Win(First::You);
const COMPUTER_STARTS: Win = Win(First::Computer);

/// The graph that is labelled first with letters, and later with values.
const GRAPH: &[usize] = &[7];

// A spare board needs only what has been taught by its step, and gives away no later step's answer.
const FIRST_SPARES: Extra = Spares(&WhoWins, &["1+1", "1+1+1", "ring-3"]);
const ONE_MOVE: Extra = Spares(&WhoWins, &["1+1", "3+1", "1+1+1", "1+3+1"]);
const SMALL: Extra = Spares(&WhoWins, &["row-4", "2+2", "2+3", "3+3", "2+2+2", "4+1"]);
const ALL_ALIKE: Extra = Spares(&LabelOutcome(&[]), &["2+2", "3+3", "2+2+2", "3+3+3"]);
const LABELS: Extra = Spares(&LabelOutcome(&[]), &["row-6", "2+2", "3+3", "2+4", "4+4"]);
const WITH_A_P: Extra = Spares(&WhoWins, &["5+5", "1+6", "1+5"]);
const PAIRS: Extra = Spares(&WhoWins, &["3+3", "5+2", "5+3", "5+5", "2+2"]);
const SUMS: Extra =
    Spares(&WhoWins, &["6+4+2", "7+8", "10+4", "9+6+3", "10+6+5", "8+4+3", "6+7+4"]);
const RINGS: &[&str] = &["ring-7", "ring-8", "ring-9", "ring-10", "ring-3"];
const MISERE: Extra = Spares(&WhoWins, &["row-2", "row-5", "2+3", "3+3", "row-7", "2+2+2"]);

#[rustfmt::skip]
fn the_rules() -> Vec<Script> {
    vec![
        step!(YOU_START, "ring-7", [], lesson_rules_1, lesson_rules_1_then),
        step!(CountMoves, "oxooxoxo", [], lesson_rules_2, lesson_rules_2_then),
        step!(WinningMove, "ooooxoxox", [], lesson_rules_3, lesson_rules_3_then),
    ]
}

#[rustfmt::skip]
fn small_rows() -> Vec<Script> {
    vec![
        step!(WhoWins, "row-1", [FIRST_SPARES], lesson_small_1, lesson_small_1_then),
        step!(WhoWins, "row-3", [ONE_MOVE], lesson_small_2, lesson_small_2_then),
        step!(WinningMove, "row-4", [], lesson_small_3, lesson_small_3_then),
        step!(WhoWins, "row-5", [SMALL, Explained], lesson_small_4, lesson_small_4_then),
        step!(WinningMove, "row-7", [], lesson_small_5, lesson_small_5_then),
    ]
}

#[rustfmt::skip]
fn p_and_n() -> Vec<Script> {
    vec![
        step!(LabelOutcome(GRAPH), "row-1", [Plain, FIRST_SPARES], lesson_letters_1, lesson_letters_1_then),
        step!(LabelOutcome(GRAPH), "row-3", [Plain, ONE_MOVE], lesson_letters_2, lesson_letters_2_then),
        step!(LabelOutcome(GRAPH), "row-2", [ONE_MOVE], lesson_letters_3, lesson_letters_3_then),
        step!(LabelOutcome(GRAPH), "row-5", [ALL_ALIKE], lesson_letters_4, lesson_letters_4_then),
        step!(LabelOutcome(GRAPH), "row-4", [LABELS], lesson_letters_5, lesson_letters_5_then),
        step!(LabelOutcome(GRAPH), "2+3", [LABELS], lesson_letters_6),
        step!(LabelOutcome(GRAPH), "row-7", [LABELS], lesson_letters_7, lesson_letters_7_then),
        step!(WinningMove, "row-8", [], lesson_letters_8, lesson_letters_8_then),
    ]
}

#[rustfmt::skip]
fn mirror() -> Vec<Script> {
    const LINE: Extra = Extra::Mirror(Mirror::Line);
    vec![
        step!(COMPUTER_STARTS, "4+4", [Extra::Mirror(Mirror::LineAndImage)], lesson_mirror_1, lesson_mirror_1_then),
        step!(COMPUTER_STARTS, "8+8", [LINE], lesson_mirror_2, lesson_mirror_2_then),
        step!(WinningMove, "row-6", [], lesson_mirror_3, lesson_mirror_3_then),
        step!(YOU_START, "row-10", [LINE], lesson_mirror_4, lesson_mirror_4_then),
    ]
}

#[rustfmt::skip]
fn sums() -> Vec<Script> {
    vec![
        step!(WhoWins, "5+6", [WITH_A_P], lesson_sums_1, lesson_sums_1_then),
        step!(WhoWins, "2+3", [PAIRS], lesson_sums_2, lesson_sums_2_then),
        step!(WhoWins, "2+4", [PAIRS], lesson_sums_3, lesson_sums_3_then),
    ]
}

#[rustfmt::skip]
fn mex() -> Vec<Script> {
    vec![
        step!(FillBoxes, "row-2", [Growing], lesson_mex_1, lesson_mex_1_then),
        step!(FillBoxes, "row-3", [Growing], boxes_prompt, lesson_mex_2_then),
        step!(FillBoxes, "row-4", [Growing], boxes_prompt, lesson_mex_3_then),
        step!(FillBoxes, "row-5", [Growing], boxes_prompt, lesson_mex_4_then),
        step!(LabelValue(GRAPH), "2+3", [], lesson_mex_5, lesson_mex_5_then),
        step!(FillBoxes, "row-6", [Growing], boxes_prompt, lesson_mex_6_then),
        step!(LabelValue(GRAPH), "row-7", [Growing], graph_value_prompt, lesson_mex_7_then),
    ]
}

#[rustfmt::skip]
fn nim_sum() -> Vec<Script> {
    vec![
        step!(CrossOut, "6+3", [], lesson_nim_1, lesson_nim_1_then),
        step!(LabelValue(&[]), "4+3+3", [], lesson_nim_check, lesson_nim_check_then),
        step!(CrossOut, "2+4+6", [], pieces_prompt, lesson_nim_2_then),
        step!(CrossOut, "4+2", [], lesson_nim_3, lesson_nim_3_then),
        step!(CrossOut, "16+14+6+2", [], lesson_nim_4, lesson_nim_4_then),
        step!(FillBoxes, "row-8", [Growing], lesson_nim_5),
        step!(FillBoxes, "row-9", [Growing], boxes_prompt),
        step!(FillBoxes, "row-10", [Growing], boxes_prompt, lesson_nim_7_then),
        step!(WhoWins, "10+8+4", [Strip, SUMS], lesson_nim_8, lesson_nim_8_then),
    ]
}

#[rustfmt::skip]
fn find_the_move() -> Vec<Script> {
    vec![
        step!(CrossOut, "7+10+5", [], lesson_find_1, lesson_find_1_then),
        step!(WhichRow, "7+10+5", [], stage_row_prompt),
        step!(MustBecome, "7+10+5", [], lesson_find_3),
        step!(WhichSplit, "7+10+5", [Values, Strip], lesson_find_4, lesson_find_4_then),
        step!(MustBecome, "14+6+4", [], lesson_find_5),
        step!(WhichSplit, "14+6+4", [Values, Strip], lesson_find_6, lesson_find_6_then),
        step!(WinningMove, "11+6+4", [Values, Strip], lesson_find_7, lesson_find_7_then),
        step!(WinningMove, "12+8+5", [Strip], lesson_find_8, lesson_find_8_then),
        step!(YOU_START, "9+7+4", [Strip], lesson_find_9, lesson_find_9_then),
    ]
}

#[rustfmt::skip]
fn ring() -> Vec<Script> {
    vec![
        step!(WhoWins, "ring-6", [Strip, Explained, Spares(&WhoWins, RINGS)], lesson_ring_1, lesson_ring_1_then),
        step!(WhoWins, "ring-11", [Strip, Explained, Spares(&WhoWins, RINGS)], lesson_ring_2, lesson_ring_2_then),
        step!(ChooseSide, "ring-12", [Strip, Explained, Spares(&ChooseSide, RINGS)], lesson_ring_3, lesson_ring_3_then),
        step!(WinningMove, "ooooxooooxooo", [Strip], lesson_ring_4, lesson_ring_4_then),
    ]
}

#[rustfmt::skip]
fn challenge() -> Vec<Script> {
    vec![
        step!(YOU_START, "deal-16", [Strip, Unbroken], lesson_challenge_1, lesson_challenge_1_then),
        step!(YOU_START, "deal-20", [Strip, Unbroken], lesson_challenge_2, lesson_challenge_2_then),
        step!(YOU_START, "deal-24", [Strip, Unbroken], lesson_challenge_3, lesson_challenge_3_then),
    ]
}

#[rustfmt::skip]
fn misere() -> Vec<Script> {
    vec![
        step!(WinningMove, "row-4", [], lesson_misere_1, lesson_misere_1_then),
        step!(WinningMove, "4+2", [Values], lesson_misere_2, lesson_misere_2_then),
        step!(WhoWins, "4+4", [Values, MISERE], lesson_misere_3, lesson_misere_3_then),
    ]
}
