//! The end of a game: how it was played, and what to try next.

use super::{Play, Review, Start};
use crate::model::{
    activity::Context,
    game::{LiveGame, Player, outcome_now},
    settings::{Choice, Feature, First, Opponent},
    text::{Message, Offer, message},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ResultCard {
    pub consolation: Option<Message>,
    pub summary: Message,
    pub offers: Vec<Offer<Start>>,
    pub review: Option<Review>,
}

impl Play {
    pub(super) fn result(&self, context: &Context) -> Option<ResultCard> {
        let (game, advises) = (&self.game, context.allows(Feature::Advice));
        let rematch = rematch(game.winner()?, game.opponent());
        let rematch = rematch.filter(|_| context.allows(Feature::ChoosingOpponent));
        let review = (advises && game.last_move().is_some())
            .then(|| Review::of(game, self.shown_record(context).moves().len()));
        // A weaker opponent may have handed over a win, however the game began.
        let had_a_chance =
            matches!(review, Some(Review::Searching | Review::Ready { slips: Some(_), .. }));
        Some(ResultCard {
            consolation: (advises && !had_a_chance && was_hopeless(game))
                .then(|| message!(result_hopeless)),
            summary: game.tally().summary(game.opponent()),
            offers: [swap_sides(game)].into_iter().chain(rematch).collect(),
            review,
        })
    }
}

fn swap_sides(game: &LiveGame) -> Offer<Start> {
    match (game.chosen_opponent(), game.record().first) {
        (Opponent::Human, _) => Offer::new(message!(result_swap_friends), Start::Restart),
        (_, First::You) => Offer::new(message!(result_swap_to_computer), Start::SwapSides),
        (_, First::Computer) => Offer::new(message!(result_swap_to_you), Start::SwapSides),
    }
}

fn rematch(winner: Player, opponent: Opponent) -> Option<Offer<Start>> {
    let other = if winner == Player::You { opponent.harder() } else { opponent.easier() }?;
    let label = match winner {
        Player::You => message!(result_harder, opponent = other.name()),
        _ => message!(result_easier, opponent = other.name()),
    };
    Some(Offer::new(label, Start::Rematch(other)))
}

/// The computer won a game that was lost before it began.
fn was_hopeless(game: &LiveGame) -> bool {
    let start = game.record().rewound(0);
    let leader =
        outcome_now(&start.board(), start.rules).map(|it| start.leader(it, game.opponent()));
    leader == Some(Player::Computer) && game.winner() == leader
}
