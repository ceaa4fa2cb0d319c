//! The rings that the starter can win, one after another, and how far a player has come.

use crate::{
    engine::{Board, Game, Nimber, Rules},
    model::{
        activity::Context,
        game::{LiveGame, Player},
        settings::{Feature, Home, Opponent},
        store::Item,
        text::{Message, message},
    },
};

/// Smaller rings are over before a row has been broken in two.
const FIRST_RING: usize = 11;
/// How many rings the picture has, and how many of them come before the current one.
const SHOWN: usize = 6;
const SHOWN_BEFORE: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct RingProgress {
    pub rings: Vec<ListedRing>,
    /// For screen readers.
    pub name: Message,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListedRing {
    pub size: usize,
    pub is_won: bool,
    pub is_current: bool,
}

fn winnable() -> impl Iterator<Item = usize> {
    let starter_wins =
        |&size: &usize| Board::nearest_ring(size).value(Game::DawsonsKayles) != Nimber::ZERO;
    (FIRST_RING..=Board::MAX_PLACES).filter(starter_wins)
}

fn after(size: usize) -> Option<usize> {
    winnable().find(|&next| next > size)
}

/// The ring after the largest that has been won, or that one if it is the last.
pub fn ring_to_try(stored: &Item) -> usize {
    stored.won_rings().max().map_or(FIRST_RING, |best| after(best).unwrap_or(best))
}

/// The size of the ring that a game began on, under the usual rules.
fn ring_of(game: &LiveGame) -> Option<usize> {
    let start = game.record().start();
    (start.is_ring() && game.rules() == Rules::default()).then_some(start.size())
}

/// The ring to offer after a win.
pub fn next_ring(game: &LiveGame) -> Option<usize> {
    after(ring_of(game).filter(|_| game.winner() == Some(Player::You))?)
}

/// Only a whole game against the perfect opponent counts.
pub fn won_ring(game: &LiveGame) -> Option<usize> {
    let counts = game.winner() == Some(Player::You)
        && game.tally().sole_opponent() == Some(Opponent::Perfect);
    ring_of(game).filter(|&size| counts && winnable().any(|it| it == size))
}

impl RingProgress {
    /// It says who wins, so a ring that comes in somebody's link has none until the player is there.
    pub(super) fn of(game: &LiveGame, context: &Context) -> Option<Self> {
        let (size, stored) = (ring_of(game)?, context.stored.lasting());
        let is_won = |size| stored.won_rings().any(|it| it == size);
        let is_shown = context.presentation.home == Home::Page
            && context.allows(Feature::Advice)
            && game.opponent() == Opponent::Perfect
            && (is_won(size) || size == ring_to_try(stored));
        is_shown.then(|| {
            let current = next_ring(game).filter(|_| is_won(size)).unwrap_or(size);
            let before = winnable().take_while(|&it| it < current).count();
            let listed =
                |size| ListedRing { size, is_won: is_won(size), is_current: size == current };
            Self {
                rings: winnable()
                    .skip(before.saturating_sub(SHOWN_BEFORE))
                    .take(SHOWN)
                    .map(listed)
                    .collect(),
                name: message!(rings_name, won = stored.won_rings().count(), size = current),
            }
        })
    }
}
