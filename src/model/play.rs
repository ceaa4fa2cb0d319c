//! A game in progress: its history, the move being chosen, and the reply on its way.

use super::{
    aim::{Aim, Gesture},
    choices::{Opponent, Pace},
    history::History,
    record::{Player, Record},
};
use crate::engine::{Board, Move, opponent::reply};

/// Names one moment of one game. A reply that comes with an old ticket is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

#[derive(Clone, Debug)]
pub struct Play {
    history: History,
    opponent: Opponent,
    ticket: Ticket,
    /// The computer's move, lit for a moment before it is played.
    lit_reply: Option<Move>,
    pub aim: Aim,
}

impl Play {
    pub fn new(record: &Record, opponent: Opponent) -> Self {
        let (ticket, aim) = Default::default();
        Self { history: History::new(record), opponent, ticket, lit_reply: None, aim }
    }

    pub fn record(&self) -> &Record {
        self.history.current()
    }

    pub fn board(&self) -> Board {
        self.record().board()
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn turn(&self) -> Option<Player> {
        self.record().turn(self.opponent)
    }

    pub fn winner(&self) -> Option<Player> {
        self.record().winner(self.opponent)
    }

    pub fn last_move(&self) -> Option<(Move, Player)> {
        self.record().last_move(self.opponent)
    }

    pub fn awaits_person(&self) -> bool {
        self.turn().is_some_and(|player| player != Player::Computer)
    }

    pub fn lit_reply(&self) -> Option<Move> {
        self.lit_reply
    }

    pub fn can_undo(&self) -> bool {
        self.history.earlier(self.opponent).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.later(self.opponent).is_some()
    }

    pub fn undo(&mut self) {
        self.go_to(self.history.earlier(self.opponent));
    }

    pub fn redo(&mut self) {
        self.go_to(self.history.later(self.opponent));
    }

    /// Moves on to another game, which Undo can leave again.
    pub fn begin(&mut self, record: Record) {
        self.history.push(record);
        self.settle();
    }

    /// Moves on to another game, and forgets this one.
    pub fn replace(&mut self, record: &Record) {
        self.history = History::new(record);
        self.settle();
    }

    pub fn set_opponent(&mut self, opponent: Opponent) {
        if opponent != self.opponent {
            self.opponent = opponent;
            self.settle();
        }
    }

    /// Returns the move, if the gesture played one.
    pub fn gesture(&mut self, gesture: Gesture) -> Option<Move> {
        if !self.awaits_person() {
            return None;
        }
        let mv = self.aim.follow(gesture, &self.board(), self.history.current().rules)?;
        Some(self.play(mv))
    }

    pub fn play_written(&mut self, written: &str) -> Result<Move, String> {
        match self.turn() {
            None => Err("The game is over.".into()),
            Some(Player::Computer) => Err("It is the computer’s turn.".into()),
            Some(_) => match self.board().read_move(written, self.record().rules) {
                Ok(mv) => Ok(self.play(mv)),
                Err(cause) => Err(cause.to_string()),
            },
        }
    }

    /// What to hand to [`Self::advance_reply`] after a pause, if the computer is to move.
    pub fn reply_due(&self) -> Option<Ticket> {
        (self.turn() == Some(Player::Computer)).then_some(self.ticket)
    }

    /// Lights the computer's move, or plays the one that is lit. Returns the move once it is played.
    pub fn advance_reply(&mut self, ticket: Ticket, pace: Pace) -> Option<Move> {
        if self.reply_due() != Some(ticket) {
            return None;
        }
        let (record, level) = (self.record(), self.opponent.level()?);
        let mv =
            self.lit_reply.or_else(|| reply(&record.board(), record.rules, level, &record.seed))?;
        if self.lit_reply.is_some() || pace == Pace::Instant {
            return Some(self.play(mv));
        }
        self.settle();
        self.lit_reply = Some(mv);
        None
    }

    fn play(&mut self, mv: Move) -> Move {
        self.begin(self.record().with(mv));
        mv
    }

    fn go_to(&mut self, index: Option<usize>) {
        if let Some(index) = index {
            self.history.go_to(index);
            self.settle();
        }
    }

    /// Drops everything that belonged to the moment before.
    fn settle(&mut self) {
        self.ticket.0 = self.ticket.0.wrapping_add(1);
        self.lit_reply = None;
        self.aim = Aim::default();
    }
}
