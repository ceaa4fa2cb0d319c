//! Misère Kayles, as solved by William Sibert and John Conway: the outcome is that of normal play,
//! except on the boards listed here.

use crate::engine::{Game, Outcome};

#[derive(Clone, Copy)]
enum Count {
    Even,
    Odd,
    One,
}

use Count::*;

/// How many rows have a length from each set. The board may have no other rows.
type Pattern = &'static [(Count, &'static [usize])];

const EXCEPTIONS: [Pattern; 9] = [
    // P in normal play, and N here.
    &[(Even, &[5]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Even, &[20, 4, 1])],
    &[(One, &[25]), (Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    // N in normal play, and P here.
    &[(Odd, &[5]), (Odd, &[4, 1])],
    &[(Even, &[5]), (Odd, &[4, 1])],
    &[(Odd, &[9]), (Even, &[4, 1])],
    &[(One, &[12]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(One, &[25]), (Odd, &[9]), (Odd, &[4, 1])],
];

fn matches(pattern: Pattern, lengths: &[usize]) -> bool {
    let mut matched = 0;
    let counts_agree = pattern.iter().all(|(wanted, set)| {
        let count = lengths.iter().filter(|length| set.contains(length)).count();
        matched += count;
        match wanted {
            Even => count % 2 == 0,
            Odd => count % 2 == 1,
            One => count == 1,
        }
    });
    counts_agree && matched == lengths.iter().filter(|&&length| length > 0).count()
}

pub fn outcome(lengths: &[usize]) -> Outcome {
    let normal = Outcome::of(lengths.iter().map(|&length| Game::Kayles.row_value(length)).sum());
    let is_exception = EXCEPTIONS.iter().any(|pattern| matches(pattern, lengths));
    if (normal == Outcome::P) != is_exception { Outcome::P } else { Outcome::N }
}
