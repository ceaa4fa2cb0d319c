//! A question as a screen shows it.

use super::{Aid, Answer, Attempt, BoardUse, Branch, Feedback, Input, Run, attempt::Stage};
use crate::{
    engine::{Analysis, Nimber, Rules, judge},
    model::{
        board::{BoardScreen, Status},
        game::{LiveGame, OptionsTable, Player, Preview, SumTable, how_to_play, picking, status},
        settings::{Feature, Presentation, Reveal},
        text::{Message, Offer, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionScreen {
    /// Of the question in its run.
    pub number: usize,
    pub title: Message,
    pub progress: Message,
    pub say: Message,
    /// The rules, where they are not the usual ones.
    pub rules: Option<Message>,
    pub picture: Picture,
    pub options: Option<OptionsTable>,
    pub choices: Vec<Offer<Answer>>,
    pub feedback: Option<Feedback>,
    /// How many answers have had feedback, which tells new feedback from old.
    pub responses: usize,
    pub then: Option<Message>,
    pub preview: Option<Preview>,
    pub sum: Option<SumTable>,
    pub crib: Option<Crib>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// With a button for its middle.
    Board(Box<BoardScreen>, Option<Offer<Input>>),
    Tree(Branch),
}

/// The values of rows, by length.
#[derive(Clone, Debug, PartialEq)]
pub enum Crib {
    Closed,
    Open(Vec<(usize, Nimber)>),
}

impl Run {
    /// The activity that asks has its own words for the title and for how far the run has got.
    pub fn screen(
        &self,
        [title, progress]: [Message; 2],
        presentation: &Presentation,
        searched: Option<u64>,
    ) -> Option<QuestionScreen> {
        let attempt = self.attempt()?;
        let Attempt { step, game, .. } = attempt;
        let (question, rules, reveal) =
            (&step.question, game.rules(), attempt.reveal(presentation));
        let analysis = reveal.shows(Reveal::Outcome).then(|| judge(&game.board(), rules));
        let shows_sum = reveal.shows(Reveal::Sum);
        let mut screen = QuestionScreen {
            number: self.number(),
            title,
            progress,
            say: step
                .unaided
                .as_ref()
                .filter(|_| !presentation.allows(Feature::Aids))
                .unwrap_or(&step.say)
                .clone(),
            rules: (rules != Rules::default()).then(|| how_to_play(rules)),
            picture: match question.kind.tree(question, &attempt.accepted) {
                Some(tree) => Picture::Tree(tree),
                None => {
                    let board = board(attempt, analysis.as_ref(), presentation);
                    Picture::Board(Box::new(board.searching(searched)), offer(attempt))
                }
            },
            options: (step.aid == Some(Aid::Options)).then(|| {
                OptionsTable::of_row(question.board.skittles(), rules.game).without_sums()
            }),
            choices: attempt.choices(),
            feedback: attempt.feedback.clone(),
            responses: attempt.slips + attempt.accepted.len() + usize::from(attempt.is_solved()),
            then: step.then.clone().filter(|_| attempt.is_solved()),
            preview: (shows_sum && !attempt.is_solved()).then(|| Preview::of(game, reveal)),
            sum: analysis
                .filter(|_| shows_sum)
                .and_then(|analysis| SumTable::of(&analysis, rules.game, reveal)),
            crib: match step.aid.filter(|_| presentation.allows(Feature::Aids)) {
                Some(Aid::Crib(longest)) if self.shows_crib() => Some(Crib::Open(
                    (1..=longest).map(|length| (length, rules.game.row_value(length))).collect(),
                )),
                Some(Aid::Crib(_)) => Some(Crib::Closed),
                _ => None,
            },
        };
        if let Picture::Board(board, _) = &mut screen.picture {
            let reason = screen.feedback.as_ref().map(|feedback| &feedback.reason);
            board.cite(
                [Some(&screen.say), reason, screen.preview.as_ref().map(|it| &it.title)]
                    .into_iter()
                    .flatten(),
            );
        }
        Some(screen)
    }
}

fn board(
    attempt: &Attempt,
    analysis: Option<&Analysis>,
    presentation: &Presentation,
) -> BoardScreen {
    let game = &attempt.game;
    let mut scene = game.scene(attempt.step.layout);
    if let Some(analysis) = analysis {
        scene.mark(analysis, game.rules(), attempt.reveal(presentation));
    }
    scene.star(&attempt.moves_given_away(), game.rules());
    if !attempt.takes_moves() {
        scene.targets.clear();
    }
    let status = match (attempt.board_use, picking(game)) {
        (BoardUse::Game(_), _) => status(game),
        (_, Some(detail)) => Status { detail, ..Status::default() },
        (BoardUse::OneMove, None) if attempt.is_solved() => Status::default(),
        (BoardUse::OneMove, None) => Status {
            headline: message!(status_turn, player = Player::You.name()),
            ..Status::default()
        },
        (BoardUse::TryingOut, None) => Status { detail: tried(game), ..Status::default() },
    };
    game.screen(presentation.board_name(), scene, status)
}

/// What has happened on a board that is only for trying moves out.
fn tried(game: &LiveGame) -> Message {
    match (game.last_move(), game.to_move(), game.winner()) {
        (None, Some(_), _) => message!(trying_invitation),
        (Some(_), Some(player), _) => message!(trying_turn, player = player.name()),
        (Some(_), _, Some(player)) => message!(trying_winner, player = player.name()),
        _ => Message::default(),
    }
}

fn offer(attempt: &Attempt) -> Option<Offer<Input>> {
    let has_tried = attempt.board_use == BoardUse::TryingOut && attempt.game.last_move().is_some();
    match attempt.stage {
        Stage::Reading => Some(Offer::new(message!(play_computer_starts), Input::LetComputerStart)),
        Stage::Lost(_) => Some(Offer::new(message!(question_take_back), Input::TakeBack)),
        _ => has_tried.then(|| Offer::new(message!(question_put_back), Input::PutBack)),
    }
}
