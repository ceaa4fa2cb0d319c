//! How a step of a lesson is written down.

use crate::{
    engine::{BoardError, BoardSpec, Rules, Searches},
    model::{
        question::{Kind, Mirror, OnSlip, Step, Strip, Terms},
        settings::Layout,
        text::Message,
    },
};

/// What is asked, on which board, with what extras, and what is said before and after.
pub struct Script(
    pub &'static dyn Kind,
    pub &'static str,
    pub &'static [Extra],
    pub Message,
    pub Option<Message>,
);

/// Something that a step has besides its question and its words.
#[derive(Clone, Copy)]
pub enum Extra {
    /// Each row is marked with its value.
    Values,
    /// The strip of values, as far as the longest row needs.
    Strip,
    /// The strip, to which this row's value is about to be added.
    Growing,
    Mirror(Mirror),
    /// The kind of question and the boards that follow a wrong answer.
    Spares(&'static dyn Kind, &'static [&'static str]),
    /// It is asked in plain words, since the lesson's own have not been taught yet.
    Plain,
    /// What is said afterwards gives the reason for the answer too.
    Explained,
    /// One slip, and the lesson starts again.
    Unbroken,
}

/// What the steps of one lesson share.
#[derive(Clone, Copy)]
pub struct LessonStyle {
    pub rules: Rules,
    pub terms: Terms,
    pub layout: Layout,
}

/// The strip that a pupil builds goes this far.
const BUILT: usize = 10;

impl Script {
    /// The seed deals its board, if that is a deal.
    pub fn step(
        self,
        LessonStyle { rules, terms, layout }: LessonStyle,
        seed: &str,
        searches: &Searches,
    ) -> Result<Step, BoardError> {
        let Self(kind, board, extras, say, then) = self;
        let board = board.parse::<BoardSpec>()?.board(seed, rules, searches);
        let mut step =
            Step { say, then, layout: Some(layout), ..Step::new(kind, board, rules, terms) };
        let longest = board.rows().iter().map(|row| row.length).max().unwrap_or(BUILT);
        for &extra in extras {
            match extra {
                Extra::Values => step.shows_values = true,
                Extra::Strip => step.strip = Some(Strip::Shown(longest.max(BUILT))),
                Extra::Growing => step.strip = Some(Strip::Growing(longest)),
                Extra::Mirror(mirror) => step.mirror = Some(mirror),
                Extra::Spares(kind, boards) => {
                    let boards = boards.iter().map(|board| board.parse());
                    step.on_slip = OnSlip::Another(kind, boards.collect::<Result<_, _>>()?);
                }
                Extra::Plain => step.terms = Terms::Plain,
                Extra::Explained => step.then_explains = true,
                Extra::Unbroken => step.on_slip = OnSlip::Restart,
            }
        }
        Ok(step)
    }
}
