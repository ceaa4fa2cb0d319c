//! One question being answered. It is the only judge: a hand-in is marked by giving its answers again.

use super::{
    Answer, AnswersSoFar, BoardUse, Judgement, OnSlip, Phase, Question, RunMode, Step, Verdict,
    explain::what_it_leaves,
    log::{CountsAs, Log, RecordedInput},
};
use crate::{
    engine::{Budget, MayWait, Move, Outcome, Searches},
    model::{
        board::Gesture,
        game::{GameRecord, Hint, LiveGame, Player, Ticket},
        settings::{Feature, First, Opponent, Presentation},
        text::{Offer, message},
    },
};

/// What a person, or the computer's timer, does to a question.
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

#[derive(Clone, Debug)]
pub struct Attempt {
    pub step: Step,
    mode: RunMode,
    /// Its board. The opponent is a person unless the question is a game to be won.
    game: LiveGame,
    phase: Phase,
    pub(super) log: Log,
}

impl Attempt {
    /// The seed decides the computer's replies.
    pub fn new(step: Step, seed: &str, mode: RunMode) -> Self {
        let (phase, first, opponent) = match step.kind.board_use() {
            BoardUse::Game(First::You) => (Phase::Playing, First::You, Opponent::Perfect),
            BoardUse::Game(First::Computer) => {
                (Phase::AwaitingStart, First::Computer, Opponent::Perfect)
            }
            _ => (Phase::Unanswered, First::You, Opponent::Human),
        };
        let game = LiveGame::new(&GameRecord::new(step.board, step.rules, seed, first), opponent);
        Self { step, mode, game, phase, log: Log::default() }
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// A question of choosing sides becomes a game once the side is chosen.
    pub(super) fn board_use(&self) -> BoardUse {
        match self.game.chosen_opponent() {
            Opponent::Human => self.step.kind.board_use(),
            _ => BoardUse::Game(self.game.record().first),
        }
    }

    pub(super) fn has_chosen_side(&self) -> bool {
        self.board_use() != self.step.kind.board_use()
    }

    pub fn can_start_over(&self) -> bool {
        !self.is_solved() && (self.has_chosen_side() || self.game.last_move().is_some())
    }

    pub fn is_solved(&self) -> bool {
        self.phase.is_solved()
    }

    /// It cannot be solved any more.
    pub fn is_failed(&self) -> bool {
        matches!(self.phase, Phase::NoAnswerLeft(..))
            || (self.has_slipped() && matches!(self.step.on_slip, OnSlip::Restart))
    }

    pub fn has_slipped(&self) -> bool {
        self.log.count(CountsAs::Slip) > 0
    }

    pub fn had_hints(&self) -> bool {
        self.log.count(CountsAs::Help) > 0
    }

    pub fn had_retries(&self) -> bool {
        self.log.has_retries()
    }

    pub fn answers_so_far(&self) -> AnswersSoFar {
        AnswersSoFar {
            accepted: self.log.accepted(),
            wrong: self.phase.wrong_answer(),
            is_solved: self.is_solved(),
        }
    }

    /// The answers that have a button now.
    pub fn choices(&self, searches: &Searches) -> Vec<Offer<Answer>> {
        match self.phase.takes_answers() {
            true => self.step.kind.choices(&self.step.question(searches), &self.log.accepted()),
            false => Vec::new(),
        }
    }

    pub fn hint(&self, searches: &Searches) -> Option<Hint> {
        match self.phase.takes_answers() && self.game.hints() > 0 {
            true => self.step.kind.hint(&self.step.question(searches)).map(Hint::in_words),
            false => Hint::of(&self.game, false, searches),
        }
    }

    pub fn takes_moves(&self, searches: &Searches) -> bool {
        match self.board_use() {
            BoardUse::TryingOut => self.mode != RunMode::PlaysOut,
            _ => !self.is_solved() && self.is_searched(searches),
        }
    }

    /// Practice stars the winning moves after a wrong one.
    pub(super) fn gives_moves_away(&self) -> bool {
        self.mode == RunMode::TellsAnswer
            && self.phase.wrong_answer().and_then(Answer::mv).is_some()
    }

    pub fn reply_due(&self, searches: &Searches) -> Option<Ticket> {
        self.game
            .reply_due()
            .filter(|_| self.phase != Phase::AwaitingStart && self.is_searched(searches))
    }

    /// On a large misère board, a verdict or a reply has to wait for the search.
    fn is_searched(&self, searches: &Searches) -> bool {
        self.think(searches, &mut { Budget::GLANCE }).is_ok()
    }

    /// Searches for what the next input will need.
    pub fn think(&self, searches: &Searches, budget: &mut Budget) -> MayWait {
        let Step { board, rules, .. } = self.step;
        match self.board_use() {
            _ if !rules.needs_search() => Ok(()),
            BoardUse::Game(_) if self.game.reply_due().is_some() => {
                self.game.find_reply(searches, budget).map(drop)
            }
            BoardUse::Game(_) => searches.analysis(&self.game.board(), rules, budget).map(drop),
            _ => searches.analysis(&board, rules, budget).map(drop),
        }
    }

    /// Returns whether this gave the question a verdict.
    pub fn update(
        &mut self,
        input: Input,
        presentation: &Presentation,
        searches: &Searches,
    ) -> bool {
        let recorded = match input {
            Input::Answer(answer) => Some(RecordedInput::Answer(answer)),
            Input::StartOver => Some(RecordedInput::StartOver),
            Input::Hint => presentation.allows(Feature::Aids).then_some(RecordedInput::Hint),
            Input::TakeBack => Some(RecordedInput::TakeBack),
            Input::LetComputerStart => Some(RecordedInput::LetComputerStart),
            Input::Board(gesture) if self.takes_moves(searches) => {
                self.game.choose(gesture, false).map(RecordedInput::Move)
            }
            Input::Reply(ticket) if self.reply_due(searches).is_some() => self
                .game
                .advance_reply(ticket, presentation.looks.pace, searches)
                .map(RecordedInput::Move),
            Input::PutBack if self.board_use() == BoardUse::TryingOut => {
                self.rewind(0);
                None
            }
            Input::Board(_) | Input::Reply(_) | Input::PutBack => None,
        };
        recorded.and_then(|input| self.perform(input, searches)).is_some()
    }

    /// Does again what was stored, as far as that makes sense.
    pub(super) fn repeat(&mut self, log: &str, searches: &Searches) {
        for text in log.split(' ') {
            let Some(input) = RecordedInput::read(text, &self.game.board(), self.game.rules())
            else {
                return;
            };
            self.perform(input, searches);
        }
    }

    /// Returns the verdict, if this input got one. An input that makes no sense now is passed over.
    pub(super) fn perform(&mut self, input: RecordedInput, searches: &Searches) -> Option<Verdict> {
        use RecordedInput::*;
        let (was_solved, mut counted) = (self.is_solved(), CountsAs::Nothing);
        match (input, &self.phase) {
            (Hint | StartOver, _) if self.mode != RunMode::PlaysOut => return None,
            (Move(mv), _) if self.board_use() == BoardUse::TryingOut => {
                self.game.play(mv);
                return None;
            }
            (Answer(answer), phase) if phase.takes_answers() => {
                counted = self.answer(answer, searches)
            }
            (Move(mv), phase) if phase.takes_answers() => {
                counted = self.answer(super::Answer::Move(mv), searches)
            }
            (Move(mv), Phase::Playing | Phase::WinThrownAway(..) | Phase::OnTheWrongSide(_)) => {
                counted = self.play_on(mv, searches)
            }
            (Hint, phase) if !was_solved && self.game.awaits_person() => {
                counted = if phase.is_lost() { CountsAs::Nothing } else { CountsAs::Help };
                self.game.take_hint();
            }
            (TakeBack, Phase::OnTheWrongSide(_)) => self.start_over(),
            (StartOver, _) if self.can_start_over() => self.start_over(),
            (LetComputerStart, Phase::AwaitingStart) => self.phase = Phase::Playing,
            (TakeBack, &Phase::WinThrownAway(moves, _)) if !self.is_failed() => {
                self.phase = Phase::Playing;
                self.rewind(moves);
            }
            _ => return None,
        }
        self.log.0.push((input, counted));
        match counted {
            CountsAs::Slip => Some(Verdict::Wrong),
            _ => (self.is_solved() && !was_solved).then_some(Verdict::Right),
        }
    }

    fn answer(&mut self, answer: Answer, searches: &Searches) -> CountsAs {
        let question = self.step.question(searches);
        let Some(judgement) = question.kind.judge(&question, answer, &self.log.accepted()) else {
            return CountsAs::Nothing;
        };
        self.rewind(0);
        let counted = match judgement {
            Judgement::Wrong(_) => CountsAs::Slip,
            Judgement::Noted(_) => CountsAs::Accepted(answer),
            Judgement::Right(_) | Judgement::ToBeProved(_) => CountsAs::Nothing,
        };
        self.phase = match (judgement, answer) {
            (Judgement::Right(reason), _) => {
                if let Answer::Move(mv) = answer {
                    self.game.play(mv);
                }
                Phase::Solved(reason)
            }
            (Judgement::Noted(note), _) => Phase::PartlyAnswered(note),
            (Judgement::ToBeProved(first), _) => {
                self.begin_game(first);
                Phase::Playing
            }
            (Judgement::Wrong(reason), Answer::Side(first)) if self.mode == RunMode::PlaysOut => {
                self.begin_game(first);
                Phase::OnTheWrongSide(reason)
            }
            (Judgement::Wrong(reason), _) => {
                let is_told = self.mode == RunMode::TellsAnswer;
                let reason =
                    reason.then(is_told.then(|| question.kind.solution(&question)).flatten());
                match self.step.on_slip {
                    OnSlip::Another(..) => Phase::NoAnswerLeft(answer, reason),
                    _ => Phase::Mistaken(answer, reason),
                }
            }
        };
        counted
    }

    /// A move by either side in a game that is to be won.
    fn play_on(&mut self, mv: Move, searches: &Searches) -> CountsAs {
        let now = Question { board: self.game.board(), ..self.step.question(searches) };
        let is_slip = self.phase == Phase::Playing
            && self.game.awaits_person()
            && now.outcome_after(mv) == Outcome::N;
        if is_slip {
            let has_reply = now.board.without(mv).has_move(now.rules);
            let reason =
                what_it_leaves(&now, mv).then(has_reply.then(|| message!(win_thrown_away)));
            self.phase = Phase::WinThrownAway(self.game.record().moves().len(), reason);
        }
        self.game.play(mv);
        if self.game.winner() == Some(Player::You) {
            self.phase = Phase::Solved(message!(win_won));
        }
        if is_slip { CountsAs::Slip } else { CountsAs::Nothing }
    }

    fn begin_game(&mut self, first: First) {
        self.game = LiveGame::new(&self.game.record().started_by(first), Opponent::Perfect);
    }

    fn start_over(&mut self) {
        let fresh = Self::new(self.step.clone(), &self.game.record().seed, self.mode);
        (self.game, self.phase) = (fresh.game, fresh.phase);
    }

    fn rewind(&mut self, moves: usize) {
        self.game.replace(&self.game.record().rewound(moves));
    }
}
