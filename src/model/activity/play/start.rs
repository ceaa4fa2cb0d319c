//! Leaving one game for another.

use super::{Play, Start};
use crate::{
    engine::{Board, BoardError, BoardSpec, Rules, SMALLEST_DEAL, notation::text::excerpt},
    model::{
        activity::{Context, Outbox, Request},
        board::resized,
        game::{Record, admit, playable, usual_board},
        settings::{Choice, First, Problem, Setting},
        store::Entry,
        text::{Message, message},
    },
};

impl Play {
    pub(super) fn begin(&mut self, start: Start, context: &Context, outbox: &mut Outbox) {
        let again = self.game.record().rewound(0);
        let size = again.board().size();
        match start {
            Start::Restart => self.change_game(outbox, |game| game.begin(again)),
            Start::NewGame => self.new_game(again.source, outbox),
            Start::NewRing => self.new_game(
                playable(BoardSpec::Ring(Board::nearest_ring(size)), again.rules),
                outbox,
            ),
            Start::NewDeal => self.new_game(BoardSpec::Deal(size.max(SMALLEST_DEAL)), outbox),
            Start::Resize { larger } => {
                if let Some(source) = self.resized(larger, context) {
                    self.change_board(Ok(source), outbox);
                }
            }
            Start::TypedSize(text) => match typed_size(&text) {
                Ok(typed) if typed == size => outbox.problems.resolve(Setting::Board),
                Ok(typed) => self.change_board(self.same_kind(typed, context), outbox),
                Err(message) => {
                    outbox.problems.report(Problem { setting: Setting::Board, message })
                }
            },
            Start::TypedBoard(text) => self.change_board(text.parse(), outbox),
            Start::SwapSides => {
                self.change_game(outbox, |game| {
                    game.begin(again.started_by(again.first.swapped()))
                });
            }
            Start::Rematch(opponent) => {
                self.change_game(outbox, |game| {
                    game.begin(again);
                    game.set_opponent(opponent);
                });
                let preference = Entry::Preference(Setting::Opponent, opponent.name().into());
                outbox.requests.push(Request::Remember(preference));
            }
        }
    }

    /// The board with one place more or fewer, if there can be one.
    pub(super) fn resized(&self, larger: bool, context: &Context) -> Option<BoardSpec> {
        let size = self.game.board().size();
        let source = self.same_kind(if larger { size + 1 } else { size - 1 }, context).ok()?;
        self.game.rules().allows(source.size()).is_ok().then_some(source)
    }

    pub(super) fn change_board(
        &mut self,
        source: Result<BoardSpec, BoardError>,
        outbox: &mut Outbox,
    ) {
        let Record { rules, seed, .. } = self.game.record().clone();
        match source {
            Ok(source) => self.start(source, rules, &seed, outbox),
            Err(cause) => {
                outbox.problems.report(Problem { setting: Setting::Board, message: cause.into() })
            }
        }
    }

    /// The same board under other rules, or else a message about the setting that asked for them.
    pub(super) fn change_rules(&mut self, rules: Rules, setting: Setting, outbox: &mut Outbox) {
        let Record { source, seed, .. } = self.game.record().clone();
        match rules.allows(source.size()) {
            Ok(()) => {
                // A deal that the new rules cannot make is no reason to refuse them.
                let source =
                    if admit(source, rules, &seed).is_ok() { source } else { usual_board(rules) };
                self.start(playable(source, rules), rules, &seed, outbox)
            }
            Err(cause) => {
                let message = Message::from(cause).then(message!(error_choose_smaller));
                outbox.problems.report(Problem { setting, message });
            }
        }
    }

    fn new_game(&mut self, source: BoardSpec, outbox: &mut Outbox) {
        let seed = self.seeds.draw();
        self.start(source, self.game.rules(), &seed, outbox);
    }

    /// You are first on any new board, because that leaves you the choice of who starts.
    fn start(&mut self, source: BoardSpec, rules: Rules, seed: &str, outbox: &mut Outbox) {
        if let Err(message) = admit(source, rules, seed) {
            return outbox.problems.report(Problem { setting: Setting::Board, message });
        }
        for setting in Setting::OF_THE_GAME {
            outbox.problems.resolve(setting);
        }
        self.change_game(outbox, |game| game.begin(Record::new(source, rules, seed, First::You)));
    }

    fn same_kind(&self, size: usize, context: &Context) -> Result<BoardSpec, BoardError> {
        let record = self.game.record();
        let (start, was_dealt) = (record.start(), matches!(record.source, BoardSpec::Deal(_)));
        if self.is_setting_up(context) {
            resized(start, size).map(BoardSpec::of)
        } else if !was_dealt
            && start.rows().len() == 1
            && !Board::ring(size)?.has_move(record.rules)
        {
            // Where a ring has no move, one row takes its place.
            Board::of_rows(&[size - 1]).map(BoardSpec::Rows)
        } else if was_dealt || (!start.is_ring() && size >= SMALLEST_DEAL) {
            BoardSpec::deal(size)
        } else {
            Board::ring(size).map(BoardSpec::Ring)
        }
    }
}

fn typed_size(text: &str) -> Result<usize, Message> {
    match text.parse() {
        Ok(BoardSpec::Ring(ring)) => Ok(ring.size()),
        Ok(BoardSpec::Rows(board)) if board.rows().len() > 1 => {
            Err(message!(error_several_numbers, text = excerpt(text)))
        }
        Err(size @ BoardError::Size(_)) => Err(size.into()),
        _ => Err(BoardError::NotANumber(excerpt(text.trim())).into()),
    }
}
