//! How long a game lasts.

use super::{
    Board, Budget, Game, Pending, Rules, TooLarge,
    exhaustive::{self, hurry_or_delay},
    limits::{MOST_EXHAUSTED, MOST_EXHAUSTED_OF_PAIRS},
};

#[doc(hidden)]
impl Board {
    /// How many moves are left, by both sides, if the winner hurries and the loser delays.
    ///
    /// Only rows that have a move count toward the limit, each with the empty place after it.
    pub fn remoteness(
        &self,
        rules: Rules,
        budget: &mut Budget,
    ) -> Result<Result<usize, Pending>, TooLarge> {
        let (game, lengths) = (rules.game, self.live_lengths(rules.game));
        let most =
            if game == Game::DawsonsKayles { MOST_EXHAUSTED_OF_PAIRS } else { MOST_EXHAUSTED };
        let size = match self.is_ring() && self.has_move(rules) {
            true => self.size(),
            false => lengths.iter().map(|length| length + 1).sum(),
        };
        if size > most {
            return Err(TooLarge { size, most });
        }
        if !self.is_ring() {
            return Ok(exhaustive::remoteness(&lengths, rules, budget));
        }
        let left = |taken| exhaustive::remoteness(&[self.size() - taken], rules, budget);
        let options: Result<Vec<_>, _> = game.ring_takes(self.size()).map(left).collect();
        Ok(options.map(|options| hurry_or_delay(options, rules)))
    }
}
