//! A question as a screen shows it.

use super::{
    Answer, Attempt, Feedback, Phase, Picture, Run, Strip, log::CountsAs, picture::picture,
};
use crate::{
    engine::{Nimber, Rules, Searches},
    model::{
        game::how_to_play,
        settings::{Feature, Presentation},
        text::{Message, Offer, message},
    },
};

const CHOICES_IN_A_LINE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionScreen {
    /// It differs from one question to the next, even where a fresh one takes the same number.
    pub identity: String,
    pub number: usize,
    pub length: usize,
    pub title: Message,
    pub progress: Message,
    pub say: Message,
    pub picture: Picture,
    pub choices: Vec<Offer<Answer>>,
    /// How many lines of choices there are now, or were or will be. Their room is kept.
    pub choice_lines: usize,
    pub feedback: Option<Feedback>,
    /// What is said while there is no feedback: how the work is going, or else unusual rules.
    pub note: Option<Message>,
    /// How many answers have had feedback, which tells new feedback from old.
    pub responses: usize,
    pub row_values: Option<RowValues>,
    pub can_go_back: bool,
    /// It stands alone under a paragraph, and takes no more room than it needs.
    pub is_compact: bool,
}

/// The values of rows, by length.
#[derive(Clone, Debug, PartialEq)]
pub enum RowValues {
    Shown(Vec<(usize, Nimber)>),
    Closed,
    Open(Vec<(usize, Nimber)>),
}

impl QuestionScreen {
    /// The activity that asks has its own words for the title and for how far the run has got.
    pub fn new(
        run: &Run,
        [title, progress]: [Message; 2],
        presentation: &Presentation,
        searches: &Searches,
        searched: Option<u64>,
    ) -> Option<Self> {
        let attempt = run.attempt()?;
        let (step, question) = (&attempt.step, &attempt.step.question(searches));
        let feedback = feedback(attempt);

        let say = match attempt.has_chosen_side() {
            true => {
                message!(side_prove_it, side = Answer::Side(attempt.game().record().first).name())
            }
            false => step.say.clone(),
        };
        let note = match attempt.phase() {
            Phase::PartlyAnswered(note) => Some(note.clone()),
            _ => (question.rules != Rules::default()).then(|| how_to_play(question.rules)),
        };
        let cited = [Some(&say), feedback.as_ref().map(|it| &it.reason)].into_iter().flatten();
        Some(Self {
            identity: format!("{} {}", run.number(), question.board),
            number: run.number(),
            length: run.length(),
            title,
            progress,
            picture: picture(attempt, cited, presentation, searches, searched),
            say,
            choices: attempt.choices(searches),
            choice_lines: question.kind.most_choices(question).div_ceil(CHOICES_IN_A_LINE),
            note: note.filter(|_| feedback.is_none()),
            feedback,
            responses: attempt.log.count(CountsAs::Slip)
                + attempt.log.accepted().len()
                + usize::from(attempt.is_solved()),
            row_values: row_values(run, attempt, presentation),
            can_go_back: run.can_go_back(),
            is_compact: false,
        })
    }
}

fn row_values(run: &Run, attempt: &Attempt, presentation: &Presentation) -> Option<RowValues> {
    let game = attempt.step.rules.game;
    let up_to = |longest| (1..=longest).map(|length| (length, game.row_value(length))).collect();
    Some(match attempt.step.strip? {
        Strip::Shown(longest) => RowValues::Shown(up_to(longest)),
        Strip::Growing(longest) => {
            RowValues::Shown(up_to(longest - usize::from(!attempt.is_solved())))
        }
        Strip::OnRequest(_) if !presentation.allows(Feature::Aids) => return None,
        Strip::OnRequest(longest) if run.shows_row_values() => RowValues::Open(up_to(longest)),
        Strip::OnRequest(_) => RowValues::Closed,
    })
}

/// A step's closing words are said beside its own board: after the right answer, or after the wrong
/// one that sends the pupil on to another board.
fn feedback(attempt: &Attempt) -> Option<Feedback> {
    let (Feedback { verdict, reason }, then) =
        (attempt.phase().feedback()?, attempt.step.then.clone());
    let reason = match attempt.phase() {
        Phase::Solved(_) => then.unwrap_or(reason),
        Phase::NoAnswerLeft(..) if attempt.step.then_explains => then.unwrap_or(reason),
        Phase::NoAnswerLeft(..) => reason.then(then),
        _ => reason,
    };
    Some(Feedback { verdict, reason })
}
