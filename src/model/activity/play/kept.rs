//! The count of help in a game, which outlives a reload. The game itself is in the address.

use super::Play;
use crate::model::{
    activity::{Context, Outbox, Request},
    game::{LiveGame, Tally},
    settings::{Feature, Setting},
    store::{Entry, Fields},
};

impl Play {
    /// Call after anything that may have changed the game, or what is shown with it.
    pub(super) fn keep_tally(&mut self, context: &Context, outbox: &mut Outbox) {
        let shows_why = self.shows_why() && context.allows(Feature::Advice);
        if self.game.to_move().is_some() && (shows_why || self.reveal(context).needs_analysis()) {
            self.game.note_analysis();
        }
        let fields = self.game.tally().fields().with("moves", self.game.record().move_list().0);
        let (key, text) = (key(&self.game), fields.to_string());
        let has_begun = self.game.last_move().is_some() || self.game.tally().has_help();
        if has_begun && context.stored.work().get(&key) != Some(&text) {
            outbox.requests.push(Request::Remember(Entry::Tally(key, text)));
        }
    }
}

/// The tally that was kept for this very game, at this very point.
pub fn kept_tally(game: &LiveGame, context: &Context) -> Option<Tally> {
    let fields = Fields::read(context.stored.work().get(&key(game))?);
    (fields.text("moves") == game.record().move_list().0).then(|| Tally::read(&fields))
}

fn key(game: &LiveGame) -> String {
    use Setting::{Board, Ending, First, Game, Opponent, Seed};
    let route = game.record().route(game.opponent());
    route.texts([Board, First, Opponent, Seed, Game, Ending]).key("game")
}
