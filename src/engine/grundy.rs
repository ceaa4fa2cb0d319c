use std::sync::OnceLock;

use super::{
    Board, Budget, Game, Nimber,
    octal::{Code, Period, Sequence},
};

/// Enough values of a game to prove its period, and so to answer for any row.
struct Table {
    values: Vec<Nimber>,
    period: Period,
}

/// The Grundy value of a row of `length` skittles under the normal ending, in constant time.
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
    static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];
    TABLES[game as usize].get_or_init(|| {
        let mut sequence = Sequence::new(Code { digits: game.digits().into() });
        loop {
            let more = sequence.values().len() + Board::MAX_PLACES;
            Budget::unlimited(|budget| sequence.extend_to(more, budget));
            if let Some(period) = sequence.period() {
                return Table { values: sequence.values().into(), period };
            }
        }
    })
}
