//! One length from the table, and where its value comes from.

use super::series::Series;
use crate::{
    engine::{BoardSpec, Outcome, Pending, octal::Period},
    model::{
        activity::Context,
        game::{OptionsTable, mex_working},
        settings::{Feature, Length, Value},
        text::{Message, Offer, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Lookup {
    /// What the box holds.
    pub typed: String,
    pub verdict: Message,
    /// The verdict when the last move loses.
    pub misere: Option<Message>,
    pub searched: Option<u64>,
    pub working: Working,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Working {
    Words(Message),
    Moves {
        mex: Message,
        play: Option<Offer<BoardSpec>>,
        options: OptionsTable,
        has_mirror_images: bool,
    },
}

impl Lookup {
    pub(super) fn new(series: Series, chosen: Option<Length>, context: &Context) -> Self {
        let (typed, searched) = (chosen.write(), context.searched);
        let Some((n, value)) = chosen.and_then(|Length(n)| Some((n, series.value(n)?))) else {
            let verdict = chosen.map(|_| message!(lookup_no_such_ring)).unwrap_or_default();
            let working = Working::Words(message!(lookup_invitation));
            return Self { typed, verdict, misere: None, searched, working };
        };
        let verdict = message!(
            lookup_verdict,
            shape = series.shape(),
            n,
            value,
            outcome = Outcome::of(value)
        );
        let misere = series.rules.is_misere().then(|| match series.outcome(n) {
            Some(Ok(outcome)) => message!(lookup_misere, outcome),
            Some(Err(Pending)) => message!(search_working),
            None => message!(lookup_misere_limit, most = series.rules.most_places()),
        });
        Self { typed, verdict, misere, searched, working: working(series, n, context) }
    }
}

fn working(series: Series, n: u64, context: &Context) -> Working {
    let (board, game, shape) = (series.board(n), series.rules.game, series.shape());
    if board.is_none() && n > 0 {
        let Period { start, length: period } = series.period();
        // A ring is one move away from rows, so rings settle a little later than rows do.
        let settled = (start + if series.of_rings { game.digits().len() } else { 0 }) as u64;
        let like = settled + n.saturating_sub(settled) % period as u64;
        return Working::Words(message!(lookup_too_long, shape, period, like));
    }
    let options = match series.of_rings {
        true => OptionsTable::of_ring(n as usize, game),
        false => OptionsTable::of_row(n as usize, game),
    };
    let play = board.filter(|_| context.allows(Feature::Tools) && series.judged_board(n).is_some());
    Working::Moves {
        mex: mex_working(&options.values()),
        play: play.map(|board| Offer::new(message!(lookup_play, shape), board)),
        options,
        has_mirror_images: n > 2,
    }
}
