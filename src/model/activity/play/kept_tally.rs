//! The count of help in a game, which outlives a reload. The game itself is in the address.

use crate::model::{
    activity::{Context, Outbox},
    game::{LiveGame, Tally},
    settings::Setting,
    store::{Entry, Fields},
};

/// The key and the text that were last kept. Only a change is saved, or two tabs with one game
/// would answer each other for ever.
#[derive(Clone, Debug, Default)]
pub struct KeptTally((String, String));

impl KeptTally {
    pub fn keep(&mut self, game: &LiveGame, context: &Context, outbox: &mut Outbox) {
        let fields = game.tally().fields().with("moves", game.record().move_list().0);
        let now = (key(game), fields.to_string());
        let has_changed = std::mem::replace(&mut self.0, now.clone()) != now;
        let has_begun = game.last_move().is_some() || game.tally().has_help();
        let (key, text) = now;
        if has_changed && has_begun && context.stored.work().get(&key) != Some(&text) {
            outbox.remember(Entry::Tally(key, text));
        }
    }

    /// The tally that was kept for this very game, at this very point.
    pub fn find(game: &LiveGame, context: &Context) -> Option<Tally> {
        let fields = Fields::read(context.stored.work().get(&key(game))?);
        (fields.text("moves") == game.record().move_list().0).then(|| Tally::read(&fields))
    }
}

fn key(game: &LiveGame) -> String {
    use Setting::{Board, Ending, First, Game, Opponent, Seed};
    let route = game.record().route(game.opponent());
    route.texts([Board, First, Opponent, Seed, Game, Ending]).key("game")
}
