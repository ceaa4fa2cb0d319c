//! A game in progress: its history, the move being chosen, and the reply on its way.

use super::{GameRecord, Player, Tally, history::History};
use crate::{
    engine::{Board, Budget, MayWait, Move, Rules, Searches, opponent::reply},
    model::{
        board::{Aim, BoardScreen, Gesture, Light, Scene, Status, Target, targets},
        settings::{Layout, Opponent, Pace},
        text::{Message, message},
    },
};

/// Names one moment of one game. A reply that comes with an old ticket is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

#[derive(Clone, Debug)]
pub struct LiveGame {
    history: History,
    opponent: Opponent,
    turn: Turn,
}

/// All that lasts only until the game next changes.
#[derive(Clone, Debug, Default)]
struct Turn {
    ticket: Ticket,
    aim: Aim,
    /// The computer's move, lit for a moment before it is played.
    lit_reply: Option<Move>,
    /// How many steps of the hint have been asked for.
    hints: usize,
}

impl LiveGame {
    pub fn new(record: &GameRecord, opponent: Opponent) -> Self {
        Self {
            history: History::new(record, Tally::new(0, record, opponent)),
            opponent,
            turn: Turn::default(),
        }
    }

    pub fn record(&self) -> &GameRecord {
        self.history.current()
    }

    pub fn board(&self) -> Board {
        self.record().board()
    }

    pub fn rules(&self) -> Rules {
        self.record().rules
    }

    /// A finished game keeps the opponent that it was played against.
    pub fn opponent(&self) -> Opponent {
        self.tally().opponent.filter(|_| self.record().is_over()).unwrap_or(self.opponent)
    }

    /// The opponent for the next move, and the next game.
    pub fn chosen_opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn to_move(&self) -> Option<Player> {
        self.record().turn(self.opponent)
    }

    pub fn winner(&self) -> Option<Player> {
        self.record().winner(self.opponent())
    }

    /// A board with no move at all is nobody's win.
    pub fn is_won_by_person(&self) -> bool {
        self.last_move().is_some() && self.winner().is_some_and(|it| it != Player::Computer)
    }

    pub fn last_move(&self) -> Option<(Move, Player)> {
        self.record().last_move(self.opponent())
    }

    pub fn awaits_person(&self) -> bool {
        self.to_move().is_some_and(|player| player != Player::Computer)
    }

    pub fn aim(&self) -> &Aim {
        &self.turn.aim
    }

    pub fn tally(&self) -> Tally {
        self.history.tally()
    }

    pub fn hints(&self) -> usize {
        self.turn.hints
    }

    pub fn take_hint(&mut self) {
        self.turn.hints += 1;
        self.history.tally_mut().hints += 1;
    }

    pub fn put_hint_away(&mut self) {
        self.turn.hints = 0;
    }

    pub fn note_analysis(&mut self) {
        self.history.tally_mut().analysed = true;
    }

    pub fn restore_tally(&mut self, tally: Tally) {
        self.history = History::new(self.record(), tally);
    }

    /// Takes back all but the first few moves, which counts as one undo.
    pub fn go_back_to(&mut self, moves: usize) {
        self.go_to(Some(self.history.after_moves(moves)));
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
    pub fn begin(&mut self, record: GameRecord) {
        let (left, mut tally) =
            (self.tally(), Tally::new(self.tally().game + 1, &record, self.opponent));
        // Before any move, all the help that was given is help with this very board.
        let is_untouched = self.last_move().is_none() && left.undos == 0;
        if is_untouched && (self.board(), self.rules()) == (record.board(), record.rules) {
            (tally.hints, tally.analysed) = (left.hints, left.analysed);
        }
        self.push(tally, record);
    }

    /// Moves on to another game, and forgets this one.
    pub fn replace(&mut self, record: &GameRecord) {
        self.history = History::new(record, Tally::new(0, record, self.opponent));
        self.start_turn();
    }

    pub fn set_opponent(&mut self, opponent: Opponent) {
        if opponent != self.opponent {
            self.opponent = opponent;
            self.start_turn();
        }
    }

    /// The move that a gesture completes, not yet played. See [`Aim::follow`] for `previews`.
    pub fn choose(&mut self, gesture: Gesture, previews: bool) -> Option<Move> {
        if !self.awaits_person() {
            return None;
        }
        let (board, targets) = (self.board(), self.targets());
        self.turn.aim.follow(gesture, &board, &targets, previews)
    }

    pub fn targets(&self) -> Vec<Target> {
        targets(&self.board(), self.rules())
    }

    /// A move that a person could make now.
    pub fn read_move(&self, written: &str) -> Result<Move, Message> {
        match self.to_move() {
            None => Err(message!(error_game_over)),
            Some(Player::Computer) => Err(message!(error_computers_turn)),
            Some(_) => Ok(self.board().read_move(written, self.rules())?),
        }
    }

    /// Plays a move that is known to be legal.
    pub fn play(&mut self, mv: Move) {
        self.push(self.tally().after_move(self.opponent), self.record().with(mv));
    }

    /// What to hand to [`Self::advance_reply`] after a pause, if the computer is to move.
    pub fn reply_due(&self) -> Option<Ticket> {
        (self.to_move() == Some(Player::Computer)).then_some(self.turn.ticket)
    }

    /// The computer's move. Under misère, let this finish in slices before the reply is advanced.
    pub fn find_reply(&self, searches: &Searches, budget: &mut Budget) -> MayWait<Option<Move>> {
        let record = self.record();
        self.opponent.level().map_or(Ok(None), |level| {
            reply(&record.board(), record.rules, level, &record.seed, searches, budget)
        })
    }

    /// Lights the computer's move. Once it has been lit, returns it to be played.
    pub fn advance_reply(
        &mut self,
        ticket: Ticket,
        pace: Pace,
        searches: &Searches,
    ) -> Option<Move> {
        if self.reply_due() != Some(ticket) {
            return None;
        }
        if self.turn.lit_reply.is_some() {
            return self.turn.lit_reply;
        }
        let mv = Budget::unlimited(|budget| self.find_reply(searches, budget));
        self.start_turn();
        self.turn.lit_reply = mv;
        mv.filter(|_| pace == Pace::Instant)
    }

    pub fn scene(&self, layout: Layout) -> Scene {
        let mut scene = self.record().scene(layout, self.opponent());
        if self.awaits_person() {
            scene.targets = self.targets();
        }
        scene
    }

    /// A scene of this game, with the lights of the move that either side is choosing.
    pub fn screen(&self, name: Message, scene: Scene, status: Status) -> BoardScreen {
        let mut screen = BoardScreen::new(name, scene, self.aim(), status);
        if let Some(middle) = &mut screen.middle {
            middle.celebrates = self.is_won_by_person();
        }
        screen.lights.extend(self.turn.lit_reply.map(|mv| (Light::Reply, mv)));
        screen
    }

    fn push(&mut self, tally: Tally, record: GameRecord) {
        self.history.push(record, tally);
        self.start_turn();
    }

    fn go_to(&mut self, index: Option<usize>) {
        if let Some(index) = index {
            self.history.go_to(index);
            self.start_turn();
        }
    }

    fn start_turn(&mut self) {
        self.turn = Turn { ticket: Ticket(self.turn.ticket.0.wrapping_add(1)), ..Turn::default() };
    }
}
