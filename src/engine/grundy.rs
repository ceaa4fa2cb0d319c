use std::sync::OnceLock;

use super::{Board, Game, Nimber};

/// A proved repetition: G(n + `length`) = G(n) for every n from `start` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

/// Enough values of a game to prove its period, and so to answer for any row.
struct Table {
    values: Vec<Nimber>,
    period: Period,
}

/// The Grundy value of a row of `length` skittles, in constant time.
///
/// ```
/// use dawsons_kayles::engine::{Game, Nimber, grundy};
///
/// assert_eq!(grundy(6, Game::DawsonsKayles), Nimber(3));
/// assert_eq!(grundy(86 + 34 * 1_000_000_000, Game::DawsonsKayles), Nimber(9));
/// ```
pub fn grundy(length: u64, game: Game) -> Nimber {
    let Table { values, period } = table(game);
    let index = match length.checked_sub(period.start as u64) {
        Some(beyond) if length >= values.len() as u64 => {
            period.start + (beyond % period.length as u64) as usize
        }
        _ => length as usize,
    };
    values[index]
}

/// The period that the Guy-Smith check proves.
pub fn period(game: Game) -> Period {
    table(game).period
}

impl Game {
    pub(crate) fn row_value(self, length: usize) -> Nimber {
        grundy(length as u64, self)
    }

    pub(crate) fn ring_value(self, size: u64) -> Nimber {
        let takes = self.ring_takes(size.min(Board::MAX_PLACES as u64) as usize);
        let options: Vec<_> = takes.map(|taken| grundy(size - taken as u64, self)).collect();
        Nimber::mex(&options)
    }
}

fn table(game: Game) -> &'static Table {
    static TABLE: OnceLock<Table> = OnceLock::new();
    TABLE.get_or_init(|| {
        let mut values: Vec<Nimber> = Vec::new();
        loop {
            let options: Vec<_> =
                game.cuts(values.len()).map(|cut| values[cut.left] + values[cut.right]).collect();
            values.push(Nimber::mex(&options));
            if let Some(period) = prove_period(&values, game.digits().len()) {
                return Table { values, period };
            }
        }
    })
}

/// Guy and Smith's check. If a move takes at most t skittles, n0 ≥ 1, and G(n + p) = G(n) for
/// n0 ≤ n < 2·n0 + p + t, then that holds for every n ≥ n0.
fn prove_period(values: &[Nimber], most_taken: usize) -> Option<Period> {
    (1..values.len() / 2).find_map(|length| {
        let compared = values.len() - length;
        let start = (0..compared).rfind(|&n| values[n] != values[n + length]).map_or(0, |n| n + 1);
        (compared >= 2 * start.max(1) + length + most_taken).then_some(Period { start, length })
    })
}
