//! One question being answered.

use serde::Serialize;

use super::{Answer, AnswersSoFar, BoardUse, OnSlip, Pacing, Question, Ruling, Step, deed::Deed};
use crate::{
    engine::{BoardSpec, Budget, Move, Pending},
    model::{
        board::Gesture,
        game::{LiveGame, Player, Record, Ticket},
        settings::{Feature, First, Opponent, Presentation},
        text::{Message, message},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Answer(Answer),
    Board(Gesture),
    /// Stands up the skittles that were knocked down in trying moves out.
    PutBack,
    /// Takes back the move that lost the game.
    TakeBack,
    LetComputerStart,
    StartOver,
    Hint,
    Reply(Ticket),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub verdict: Verdict,
    pub reason: Message,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Answering,
    /// The computer is to start a game, but not before the pupil has read the board.
    Reading,
    Playing,
    /// The game goes on, but was thrown away after this many moves.
    Lost(usize),
    /// The game goes on, but the side that was chosen cannot win it.
    OnTheWrongSide,
    /// A wrong answer has left only the right one, so it takes no more.
    Failed,
    Solved,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub(super) step: Step,
    pub(super) game: LiveGame,
    pub(super) stage: Stage,
    /// A question of choosing sides becomes a game once the side is chosen.
    pub(super) board_use: BoardUse,
    /// The answers that were taken, where a question takes several.
    pub(super) accepted: Vec<Answer>,
    wrong: Option<Answer>,
    pub(super) feedback: Option<Feedback>,
    /// What is said of a step on the way to an answer.
    pub(super) note: Option<Message>,
    pub(super) slips: usize,
    /// Those that were given while the game could still be won.
    pub(super) hints: usize,
    pacing: Pacing,
    /// All but the moves that were only tried out.
    pub(super) deeds: Vec<Deed>,
    /// How many of those came after the first slip.
    pub(super) later_deeds: usize,
}

impl Attempt {
    /// The seed decides the computer's replies.
    pub fn new(step: Step, seed: &str, pacing: Pacing) -> Self {
        let board_use = step.question.kind.board_use();
        let (stage, first, opponent) = match board_use {
            BoardUse::Game(First::You) => (Stage::Playing, First::You, Opponent::Perfect),
            BoardUse::Game(First::Computer) => (Stage::Reading, First::Computer, Opponent::Perfect),
            _ => (Stage::Answering, First::You, Opponent::Human),
        };
        let Question { board, rules, .. } = step.question;
        let game = LiveGame::new(&Record::new(BoardSpec::of(board), rules, seed, first), opponent);
        Self {
            step,
            game,
            stage,
            board_use,
            accepted: Vec::new(),
            wrong: None,
            feedback: None,
            note: None,
            slips: 0,
            hints: 0,
            pacing,
            deeds: Vec::new(),
            later_deeds: 0,
        }
    }

    pub fn question(&self) -> &Question {
        &self.step.question
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub fn can_start_over(&self) -> bool {
        let has_chosen_side = self.board_use != self.question().kind.board_use();
        !self.is_solved() && (has_chosen_side || self.game.last_move().is_some())
    }

    pub fn is_solved(&self) -> bool {
        self.stage == Stage::Solved
    }

    /// It cannot be solved any more.
    pub fn is_failed(&self) -> bool {
        self.stage == Stage::Failed
            || (self.has_slipped() && matches!(self.step.on_slip, OnSlip::Restart))
    }

    pub fn work(&self) -> AnswersSoFar<'_> {
        AnswersSoFar { accepted: &self.accepted, wrong: self.wrong, is_solved: self.is_solved() }
    }

    pub fn has_slipped(&self) -> bool {
        self.slips > 0
    }

    pub fn reply_due(&self) -> Option<Ticket> {
        let is_decided = || self.think(&mut { Budget::GLANCE }).is_ok();
        self.game.reply_due().filter(|_| self.stage != Stage::Reading && is_decided())
    }

    /// Searches for what the next input will need.
    pub fn think(&self, budget: &mut Budget) -> Result<(), Pending> {
        let Question { board, rules, .. } = self.step.question;
        match self.board_use {
            _ if !rules.needs_search() => Ok(()),
            BoardUse::Game(_) if self.game.reply_due().is_some() => {
                self.game.find_reply(budget).map(drop)
            }
            BoardUse::Game(_) => self.game.board().analysis(rules, budget).map(drop),
            _ => board.analysis(rules, budget).map(drop),
        }
    }

    /// Returns whether this gave the question a verdict.
    pub fn update(&mut self, input: Input, presentation: &Presentation) -> bool {
        let before = (self.slips, self.is_solved());
        let deed = match input {
            Input::Answer(answer) => Some(Deed::Answer(answer)),
            Input::StartOver => Some(Deed::StartOver),
            Input::Hint => presentation.allows(Feature::Aids).then_some(Deed::Hint),
            Input::TakeBack => Some(Deed::TakeBack),
            Input::LetComputerStart => Some(Deed::LetComputerStart),
            Input::Board(gesture) if self.takes_moves() => {
                self.game.choose(gesture, false).map(Deed::Move)
            }
            Input::Reply(ticket) if self.reply_due().is_some() => {
                self.game.advance_reply(ticket, presentation.looks.pace).map(Deed::Move)
            }
            Input::PutBack if self.board_use == BoardUse::TryingOut => {
                self.rewind(0);
                None
            }
            Input::Board(_) | Input::Reply(_) | Input::PutBack => None,
        };
        deed.inspect(|&deed| self.perform(deed));
        before != (self.slips, self.is_solved())
    }

    /// Does again what was stored, as far as that makes sense.
    pub(super) fn repeat(&mut self, deeds: &str) {
        for text in deeds.split(' ') {
            let Some(deed) = Deed::read(text, &self.game.board(), self.game.rules()) else {
                return;
            };
            self.perform(deed);
        }
    }

    fn perform(&mut self, deed: Deed) {
        let is_later = self.has_slipped();
        match (deed, self.stage) {
            (Deed::Hint | Deed::StartOver, _) if self.pacing != Pacing::PlaysOut => return,
            (Deed::Move(mv), _) if self.board_use == BoardUse::TryingOut => {
                return self.game.play(mv);
            }
            (Deed::Move(mv), Stage::Answering) => self.answer(Answer::Move(mv)),
            (Deed::Move(mv), Stage::Playing | Stage::Lost(_) | Stage::OnTheWrongSide) => {
                self.play_on(mv)
            }
            (Deed::Hint, _) if !self.is_solved() && self.game.awaits_person() => {
                self.hints += usize::from(!self.is_lost());
                self.game.take_hint()
            }
            (Deed::StartOver | Deed::TakeBack, Stage::OnTheWrongSide) => self.start_over(),
            (Deed::StartOver, _) if self.can_start_over() => self.start_over(),
            (Deed::Answer(answer), Stage::Answering) => self.answer(answer),
            (Deed::LetComputerStart, Stage::Reading) => self.stage = Stage::Playing,
            (Deed::TakeBack, Stage::Lost(moves)) if !self.is_failed() => {
                (self.stage, self.feedback) = (Stage::Playing, None);
                self.rewind(moves);
            }
            _ => return,
        }
        self.deeds.push(deed);
        self.later_deeds += usize::from(is_later);
    }

    pub fn takes_moves(&self) -> bool {
        // On a large misère board, a move that is to be judged has to wait for the search.
        let can_be_judged = || self.think(&mut { Budget::GLANCE }).is_ok();
        match self.board_use {
            BoardUse::TryingOut => self.pacing != Pacing::PlaysOut,
            _ => !self.is_solved() && can_be_judged(),
        }
    }

    /// The winning moves, once practice has given them away.
    pub(super) fn moves_given_away(&self) -> Vec<Move> {
        let is_told = self.pacing == Pacing::TellsAnswer && self.has_slipped() && !self.is_solved();
        match self.board_use {
            BoardUse::OneMove if is_told => self.question().analysis().winning_moves,
            _ => Vec::new(),
        }
    }

    fn answer(&mut self, answer: Answer) {
        let question = self.step.question;
        let Some(ruling) = question.kind.judge(&question, answer, &self.accepted) else { return };
        self.rewind(0);
        self.wrong = matches!(ruling, Ruling::Wrong(_)).then_some(answer);
        match ruling {
            Ruling::Right(reason) => {
                if let Answer::Move(mv) = answer {
                    self.game.play(mv);
                }
                self.feedback = Some(Feedback { verdict: Verdict::Right, reason });
                self.stage = Stage::Solved;
            }
            Ruling::Noted(note) => {
                self.accepted.push(answer);
                (self.feedback, self.note) = (None, Some(note));
            }
            Ruling::Wrong(reason) if self.pacing == Pacing::PlaysOut => {
                self.slip(reason);
                if let Answer::Side(first) = answer {
                    self.begin_game(first, Stage::OnTheWrongSide);
                }
            }
            Ruling::Wrong(reason) => {
                let is_told = self.pacing == Pacing::TellsAnswer;
                self.slip(
                    reason.then(is_told.then(|| question.kind.solution(&question)).flatten()),
                );
                if let OnSlip::Another(..) = self.step.on_slip {
                    self.stage = Stage::Failed;
                }
            }
            Ruling::ToBeProved(first) => {
                self.step.say = message!(side_prove_it, side = answer.name());
                self.feedback = None;
                self.begin_game(first, Stage::Playing);
            }
        }
    }

    fn begin_game(&mut self, first: First, stage: Stage) {
        self.game = LiveGame::new(&self.game.record().started_by(first), Opponent::Perfect);
        (self.stage, self.board_use) = (stage, BoardUse::Game(first));
    }

    fn start_over(&mut self) {
        let fresh = Self::new(self.step.clone(), &self.game.record().seed, self.pacing);
        *self = Self {
            slips: self.slips,
            hints: self.hints,
            deeds: std::mem::take(&mut self.deeds),
            later_deeds: self.later_deeds,
            ..fresh
        };
    }

    fn play_on(&mut self, mv: Move) {
        let now = Question { board: self.game.board(), ..self.step.question };
        let is_judged = self.stage == Stage::Playing && self.game.awaits_person();
        if is_judged && !now.analysis().winning_moves.contains(&mv) {
            self.stage = Stage::Lost(self.game.record().moves().len());
            let has_reply = now.board.without(mv).has_move(now.rules);
            self.slip(now.what_it_leaves(mv).then(has_reply.then(|| message!(win_thrown_away))));
        }
        self.game.play(mv);
        if self.game.winner() == Some(Player::You) {
            self.feedback = Some(Feedback { verdict: Verdict::Right, reason: message!(win_won) });
            self.stage = Stage::Solved;
        }
    }

    fn rewind(&mut self, moves: usize) {
        self.game.replace(&self.game.record().rewound(moves));
    }

    fn slip(&mut self, reason: Message) {
        self.slips += 1;
        self.feedback = Some(Feedback { verdict: Verdict::Wrong, reason });
    }
}
