//! Octal games: reading a code, and computing its Grundy values with a proved period.

use std::{fmt, str::FromStr};

use super::{
    Budget, Nimber, Pending,
    notation::text::{enclosed, excerpt, small_number, tidy},
};

pub const MOST_DIGITS: usize = 8;
pub const LARGEST_SUBTRACTION: usize = 200;
pub const MOST_VALUES: usize = 20_000;

/// In the digit for taking k skittles, bit 1 allows leaving nothing of the row, bit 2 one row, and
/// bit 4 two rows. The last digit is not 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub digits: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    Unreadable(String),
    NotOctal(char),
    TooLong(usize),
    BadSubtraction(String),
}

/// A proved repetition: G(n + `length`) = G(n) for every n from `start` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

/// The Grundy values of a game's rows, from 0 up to as far as they have been computed.
#[derive(Clone, Debug)]
pub struct Sequence {
    code: Code,
    values: Vec<Nimber>,
    period: Option<Period>,
    /// `last_option_of[v]` is n + 1 once a row of n is seen to have a move to value v. Its length is
    /// a power of two above every value, so every nim-sum is a valid index.
    last_option_of: Vec<u32>,
}

impl Sequence {
    pub fn new(code: Code) -> Self {
        Self { code, values: Vec::new(), period: None, last_option_of: vec![0] }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn values(&self) -> &[Nimber] {
        &self.values
    }

    /// The least period and preperiod, if these values prove them.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    pub fn extend_to(&mut self, count: usize, budget: &mut Budget) -> Result<(), Pending> {
        while self.values.len() < count {
            let n = self.values.len();
            if let Some(period) = self.period {
                self.values.push(self.values[n - period.length]);
                continue;
            }
            budget.check()?;
            budget.spend((1 + n * self.code.digits.len().min(MOST_DIGITS) / 1000) as u64);
            let value = self.next_value();
            self.values.push(value);
            if (n + 1).is_power_of_two() || n + 1 == count {
                self.period = self.prove_period();
            }
        }
        Ok(())
    }

    /// The mex rule.
    fn next_value(&mut self) -> Nimber {
        let (values, seen) = (&self.values, &mut self.last_option_of);
        let (n, stamp) = (values.len(), values.len() as u32 + 1);
        for (index, &digit) in self.code.digits.iter().enumerate().take(n) {
            let rest = n - index - 1;
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                seen[values[rest].0 as usize] = stamp;
            }
            let mut left = if digit & 4 != 0 { rest / 2 } else { 0 };
            while left > 0 {
                seen[(values[left].0 ^ values[rest - left].0) as usize] = stamp;
                left -= 1;
            }
        }
        let mex = seen.iter().take_while(|&&last| last == stamp).count();
        seen.resize(seen.len().max((mex + 1).next_power_of_two()), 0);
        Nimber(mex as u32)
    }

    /// Guy and Smith's check. If a move takes at most t skittles, n0 ≥ 1, and G(n + p) = G(n) for
    /// n0 ≤ n < 2·n0 + p + t, then that holds for every n ≥ n0.
    fn prove_period(&self) -> Option<Period> {
        let (values, most_taken) = (&self.values, self.code.digits.len());
        (1..values.len() / 2).find_map(|length| {
            let compared = values.len() - length;
            let start =
                (0..compared).rfind(|&n| values[n] != values[n + length]).map_or(0, |n| n + 1);
            (compared >= 2 * start.max(1) + length + most_taken).then_some(Period { start, length })
        })
    }
}

impl FromStr for Code {
    type Err = CodeError;

    /// Reads `0.137`, `.6`, or a subtraction set such as `{1,3,4}` or `S(1,3,4)`.
    fn from_str(written: &str) -> Result<Self, CodeError> {
        let text = tidy(written).replace('·', ".");
        let mut digits = Vec::new();
        let unnamed =
            text.strip_prefix('s').map_or(text.as_str(), |set| set.trim_start_matches([' ', '=']));
        if let Some(('{' | '[' | '(', set)) = enclosed(unnamed) {
            for member in set.strip_suffix(',').unwrap_or(set).split([',', ';', ' ']) {
                let taken =
                    small_number(member).filter(|taken| (1..=LARGEST_SUBTRACTION).contains(taken));
                let taken = taken.ok_or_else(|| CodeError::BadSubtraction(excerpt(member)))?;
                digits.resize(digits.len().max(taken), 0);
                digits[taken - 1] = 3;
            }
            return Ok(Self { digits });
        }
        let after_point = text
            .strip_prefix('0')
            .unwrap_or(&text)
            .strip_prefix(['.', ','])
            .filter(|rest| !rest.is_empty());
        for c in after_point.ok_or_else(|| CodeError::Unreadable(excerpt(written)))?.chars() {
            digits.push(c.to_digit(8).ok_or(CodeError::NotOctal(c))? as u8);
        }
        if digits.len() > MOST_DIGITS {
            return Err(CodeError::TooLong(digits.len()));
        }
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        Ok(Self { digits })
    }
}

impl fmt::Display for Code {
    /// A code of only 0s and 3s is a subtraction game, and is written as its set.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_set =
            self.digits.iter().all(|digit| matches!(digit, 0 | 3)) && !self.digits.is_empty();
        let mut before = if is_set { "{" } else { "0." };
        for (index, digit) in
            self.digits.iter().enumerate().filter(|&(_, &digit)| !is_set || digit > 0)
        {
            write!(f, "{before}{}", if is_set { index + 1 } else { usize::from(*digit) })?;
            before = if is_set { "," } else { "" };
        }
        f.write_str(if is_set {
            "}"
        } else if self.digits.is_empty() {
            "0.0"
        } else {
            ""
        })
    }
}
