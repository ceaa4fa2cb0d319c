//! A search through every position, for what no shortcut gives: misère play under any rule, and
//! how long a game lasts.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use super::sorting::sort_by_key;
use super::{Budget, Ending, Game, MayWait, Outcome, Rules, limits::MOST_EXHAUSTED_OF_PAIRS};

/// With more positions than this, under all rules together, everything is forgotten. One rule
/// never has a third as many.
const MOST_KEPT: usize = 1_000_000;

/// The searches under every rule that has been asked about.
#[derive(Default)]
pub struct Exhaustive {
    searches: HashMap<Rules, Search>,
    pub positions_searched: u64,
}

/// A product of primes, one for each row that has a move: the nth prime for a row of n. So rows in
/// any order are one position, and a move is a division and a multiplication.
type Position = u64;
type Known<T> = HashMap<Position, T, BuildHasherDefault<Scatter>>;

/// The standard hasher would take most of the search's time.
#[derive(Default)]
struct Scatter(u64);

impl Hasher for Scatter {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, number: u64) {
        self.0 = (self.0 ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Search {
    rules: Rules,
    /// By length: the row's prime, or 1 if it has no move, and what its moves leave.
    rows: Vec<(Position, Vec<Position>)>,
    outcomes: Known<Outcome>,
    remoteness: Known<u8>,
}

impl Exhaustive {
    /// The rows must fit the board that the rules allow.
    pub fn misere_outcome(
        &mut self,
        lengths: &[usize],
        game: Game,
        budget: &mut Budget,
    ) -> MayWait<Outcome> {
        self.with_search(Rules::new(game, Ending::Misere), lengths, |search, at| {
            search.outcome(at, budget)
        })
    }

    /// The rows must fit the board whose length the rules can tell.
    pub fn remoteness(
        &mut self,
        lengths: &[usize],
        rules: Rules,
        budget: &mut Budget,
    ) -> MayWait<usize> {
        self.with_search(rules, lengths, |search, at| search.remoteness(at, budget))
            .map(usize::from)
    }

    fn with_search<T>(
        &mut self,
        rules: Rules,
        lengths: &[usize],
        work: impl FnOnce(&mut Search, Position) -> T,
    ) -> T {
        // A rule's own tables count as a few thousand positions.
        if self.searches.values().map(|search| 5000 + search.positions()).sum::<usize>() > MOST_KEPT
        {
            self.searches.clear();
        }
        let search = self.searches.entry(rules).or_insert_with(|| Search::new(rules));
        let (position, before) =
            (lengths.iter().map(|&length| search.rows[length].0).product(), search.positions());
        let result = work(search, position);
        self.positions_searched += (search.positions() - before) as u64;
        result
    }
}

/// The length of a game, from those of the games that each move leaves. A player who has made
/// the last move has won after an odd number of moves, or under misère has lost.
pub fn hurry_or_delay(options: impl IntoIterator<Item = usize>, rules: Rules) -> usize {
    let (mut quickest_win, mut slowest_loss) = (None, 0);
    for length in options.into_iter().map(|left| left + 1) {
        match length.is_multiple_of(2) == rules.is_misere() {
            true => quickest_win = Some(length.min(quickest_win.unwrap_or(length))),
            false => slowest_loss = length.max(slowest_loss),
        }
    }
    quickest_win.unwrap_or(slowest_loss)
}

impl Search {
    fn positions(&self) -> usize {
        self.outcomes.len() + self.remoteness.len()
    }

    fn new(rules: Rules) -> Self {
        let primes = (1..).filter(|&number: &u64| (2..number).all(|factor| number % factor != 0));
        let live = |(length, prime)| if rules.game.is_live(length) { prime } else { 1 };
        let factors: Vec<Position> = (0..=MOST_EXHAUSTED_OF_PAIRS).zip(primes).map(live).collect();
        let row = |(length, &factor)| {
            let cuts = rules.game.cuts(length);
            let mut options: Vec<_> =
                cuts.map(|cut| factors[cut.left] * factors[cut.right]).collect();
            // The smallest first, since they are the quickest to judge.
            sort_by_key(&mut options, |&it| it);
            options.dedup();
            (factor, options)
        };
        let rows = factors.iter().enumerate().map(row).collect();
        Self { rules, rows, outcomes: Known::default(), remoteness: Known::default() }
    }

    fn options(&self, position: Position) -> Vec<Position> {
        let (mut options, mut unfactored) = (Vec::new(), position);
        for (prime, leaves) in self.rows.iter().filter(|(prime, _)| *prime > 1) {
            if unfactored == 1 {
                break;
            }
            if unfactored.is_multiple_of(*prime) {
                let others = position / prime;
                options.extend(leaves.iter().map(|left| others * left));
            }
            while unfactored.is_multiple_of(*prime) {
                unfactored /= prime;
            }
        }
        options
    }

    /// Under misère.
    fn outcome(&mut self, position: Position, budget: &mut Budget) -> MayWait<Outcome> {
        if let Some(&known) =
            self.outcomes.get(&position).or((position == 1).then_some(&Outcome::N))
        {
            return Ok(known);
        }
        budget.check()?;
        let options = self.options(position);
        let mut wins = options.iter().any(|option| self.outcomes.get(option) == Some(&Outcome::P));
        for &option in &options {
            wins = wins || self.outcome(option, budget)? == Outcome::P;
        }
        let outcome = if wins { Outcome::N } else { Outcome::P };
        self.outcomes.insert(position, outcome);
        pay(options.len(), budget);
        Ok(outcome)
    }

    fn remoteness(&mut self, position: Position, budget: &mut Budget) -> MayWait<u8> {
        if let Some(&known) = self.remoteness.get(&position).or((position == 1).then_some(&0)) {
            return Ok(known);
        }
        budget.check()?;
        let options = self.options(position);
        let lengths =
            options.iter().map(|&option| self.remoteness(option, budget).map(usize::from));
        let remoteness = hurry_or_delay(lengths.collect::<Result<Vec<_>, _>>()?, self.rules) as u8;
        self.remoteness.insert(position, remoteness);
        pay(options.len(), budget);
        Ok(remoteness)
    }
}

/// Only once a position is stored, so that even the smallest slice gets somewhere.
fn pay(options: usize, budget: &mut Budget) {
    budget.spend(1 + options as u64 / 32);
}
