//! Looking back on a finished game.

use super::PlayAction;
use crate::{
    engine::{Board, Searches},
    model::{
        game::{LiveGame, Player},
        settings::Opponent,
        text::{Message, message},
    },
};

/// Who could have won after each move.
#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    Searching,
    Ready {
        moments: Vec<Moment>,
        /// What is said beside the offer to try again, if a win was let slip.
        slips: Option<Message>,
    },
}

/// The board after some number of moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub label: Message,
    /// For screen readers.
    pub name: Message,
    /// Who wins from here with best play.
    pub leader: Player,
    pub is_shown: bool,
    pub action: PlayAction,
}

impl Review {
    /// The board shows the game after `shown` moves.
    pub(super) fn of(game: &LiveGame, shown: usize, searches: &Searches) -> Self {
        let Some(leaders) = leaders(game, searches) else { return Self::Searching };
        let moment = |(number, &leader): (usize, &Player)| {
            let (player, is_slip) = (leader.name(), is_slip(&leaders, number));
            let when = match number {
                0 => message!(review_start),
                _ if is_slip => message!(review_slip, number),
                _ => Message::verbatim(number),
            };
            Moment {
                label: message!(review_moment, when, leader = message!(review_leader, player)),
                name: match number {
                    0 => message!(review_at_start, player),
                    _ => message!(review_after_move, number, player),
                }
                .then(is_slip.then(|| message!(review_thrown_away))),
                leader,
                is_shown: number == shown,
                action: match number + 1 == leaders.len() {
                    true => PlayAction::BackToGame,
                    false => PlayAction::Revisit(number),
                },
            }
        };
        let has_slips = (0..leaders.len()).any(|number| is_slip(&leaders, number));
        Self::Ready {
            moments: leaders.iter().enumerate().map(moment).collect(),
            slips: has_slips.then(|| match game.opponent() {
                Opponent::Human => message!(review_a_player_slipped),
                _ => message!(review_you_slipped),
            }),
        }
    }
}

/// Who could win at the start, and after each move. `None` while a search goes on.
pub fn leaders(game: &LiveGame, searches: &Searches) -> Option<Vec<Player>> {
    let leader = |moves| {
        let record = game.record().rewound(moves);
        Some(record.leader(searches.outcome_now(&record.board(), record.rules)?, game.opponent()))
    };
    (0..=game.record().moves().len()).map(leader).collect()
}

/// Whether the move with this number was a person's, and threw away a win.
pub fn is_slip(leaders: &[Player], number: usize) -> bool {
    let before = number.checked_sub(1).map(|earlier| leaders[earlier]);
    before.is_some_and(|before| before != leaders[number] && before != Player::Computer)
}

/// The first board that a person could no longer win from, on their own turn.
pub fn losing_reply(game: &LiveGame, searches: &Searches) -> Option<Board> {
    let (record, leaders) = (game.record(), leaders(game, searches)?);
    let lost_from =
        leaders.iter().rposition(|&leader| leader != Player::Computer).map_or(0, |last| last + 1);
    let moves = (lost_from..leaders.len())
        .find(|&moves| record.mover(moves, game.opponent()) == Player::You)?;
    Some(record.board_after(moves))
}
