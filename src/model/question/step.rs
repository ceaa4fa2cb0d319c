//! A question as it is put to a pupil: with what words, and what help.

use super::{Kind, Question, Terms};
use crate::{
    engine::{Board, Rules, Searches, random::Random},
    model::{board::question_layout, settings::Layout, text::Message},
};

#[derive(Clone, Debug)]
pub struct Step {
    pub kind: &'static dyn Kind,
    pub board: Board,
    pub rules: Rules,
    pub terms: Terms,
    pub say: Message,
    /// Said once its answer is known. This is where a discovery gets its name.
    pub then: Option<Message>,
    /// `then` gives the reason too, so it stands alone even after a wrong answer.
    pub then_explains: bool,
    /// `None` leaves it to the settings.
    pub layout: Option<Layout>,
    /// Each row is marked with its Grundy value.
    pub shows_values: bool,
    pub strip: Option<Strip>,
    pub mirror: Option<Mirror>,
    pub on_slip: OnSlip,
}

/// The values of the rows up to a length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strip {
    Shown(usize),
    /// The last is added when the question is solved.
    Growing(usize),
    /// It is an aid, which a locked link takes away.
    OnRequest(usize),
}

/// A line between two equal rows, or through the middle of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    Line,
    /// The copy of the computer's move is lit too.
    LineAndImage,
}

/// What a pupil must do after a wrong answer.
#[derive(Clone, Debug)]
pub enum OnSlip {
    Retry,
    /// Answer a question of this kind on one of these boards, since only one answer is left here.
    Another(&'static dyn Kind, Vec<Board>),
    /// Begin the whole run again.
    Restart,
}

impl Step {
    pub fn new(kind: &'static dyn Kind, board: Board, rules: Rules, terms: Terms) -> Self {
        Self {
            kind,
            board,
            rules,
            terms,
            say: kind.prompt(),
            then: None,
            then_explains: false,
            layout: None,
            shows_values: false,
            strip: None,
            mirror: None,
            on_slip: OnSlip::Retry,
        }
    }

    /// Its own layout, or else what the setting gives for its board.
    pub fn layout_under(&self, setting: Layout) -> Layout {
        self.layout.unwrap_or_else(|| question_layout(setting, &self.board))
    }

    pub fn question<'a>(&self, searches: &'a Searches) -> Question<'a> {
        let Self { kind, board, rules, terms, .. } = *self;
        Question { kind, board, rules, terms, searches }
    }

    /// The step as it is asked after this many wrong answers. A spare board is never the step's own.
    pub fn after_slips(&self, slips: usize, seed: &str) -> Self {
        let (OnSlip::Another(kind, spares), Some(index)) = (&self.on_slip, slips.checked_sub(1))
        else {
            return self.clone();
        };
        let mut spares: Vec<Board> =
            spares.iter().copied().filter(|&it| it != self.board).collect();
        Random::new(seed, &format!("spares {}", self.board)).shuffle(&mut spares);
        let board = spares.get(index % spares.len().max(1)).copied().unwrap_or(self.board);

        // What was written for the first board is not true of this one, so the kind explains it.
        Self { kind: *kind, board, say: kind.prompt_again(self.terms), then: None, ..self.clone() }
    }
}
