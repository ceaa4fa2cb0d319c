//! A game in progress: its history, the move being chosen, and the reply on its way.

use super::{
    aim::{Aim, Gesture, targets},
    choices::{Opponent, Pace},
    history::History,
    record::{Player, Record},
    tally::Tally,
};
use crate::engine::{Board, Budget, Move, Pending, opponent::reply};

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
    /// How many steps of the hint have been asked for on this turn.
    hints: u8,
    pub aim: Aim,
}

impl Play {
    pub fn new(record: &Record, opponent: Opponent) -> Self {
        let (ticket, aim) = Default::default();
        Self { history: History::new(record), opponent, ticket, lit_reply: None, hints: 0, aim }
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
        self.push(Tally::new(self.history.tally().game + 1, &record), record);
    }

    pub fn tally(&self) -> Tally {
        self.history.tally()
    }

    pub fn hints(&self) -> u8 {
        self.hints
    }

    pub fn take_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
        self.history.tally_mut().hints += 1;
    }

    fn push(&mut self, tally: Tally, record: Record) {
        self.history.push(record, tally);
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

    /// The move that a gesture completes, not yet played. See [`Aim::follow`] for `previews`.
    pub fn choose(&mut self, gesture: Gesture, previews: bool) -> Option<Move> {
        if !self.awaits_person() {
            return None;
        }
        let board = self.board();
        self.aim.follow(gesture, &board, &targets(&board, self.history.current().rules), previews)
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

    /// The computer's move. Under misère, let this finish in slices before the reply is advanced.
    pub fn find_reply(&self, budget: &mut Budget) -> Result<Option<Move>, Pending> {
        let record = self.record();
        self.opponent.level().map_or(Ok(None), |level| {
            reply(&record.board(), record.rules, level, &record.seed, budget)
        })
    }

    /// Lights the computer's move, or plays the one that is lit. Returns the move once it is played.
    pub fn advance_reply(&mut self, ticket: Ticket, pace: Pace) -> Option<Move> {
        if self.reply_due() != Some(ticket) {
            return None;
        }
        let mv = self.lit_reply.or_else(|| Budget::unlimited(|budget| self.find_reply(budget)))?;
        if self.lit_reply.is_some() || pace == Pace::Instant {
            return Some(self.play(mv));
        }
        self.settle();
        self.lit_reply = Some(mv);
        None
    }

    /// Plays a move that is known to be legal.
    pub fn play(&mut self, mv: Move) -> Move {
        self.push(self.tally().after_move(self.opponent), self.record().with(mv));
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
        self.hints = 0;
        self.aim = Aim::default();
    }
}
