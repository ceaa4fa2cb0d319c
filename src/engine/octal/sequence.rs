//! The Grundy values of a game's rows, from 0 up.

use super::{Code, Leaves, Period, sparse::SparseSpace};
use crate::engine::{Budget, MayWait};

pub const MOST_VALUES: usize = 1_000_000;
/// How many splits are looked at before the mex is tried again.
const BLOCK: usize = 128;
/// About a microsecond's worth.
const SPLITS_IN_A_UNIT: usize = 2000;
const FIRST_CHECK: usize = 32;

/// Which values a row can move to. Any sixteen bits are an index, so none needs checking.
type Options = [bool; 1 << 16];

/// The Grundy values of the rows of 0, 1, 2… under one code, as far as they have been worked out.
#[derive(Clone, Debug)]
pub struct Sequence {
    code: Code,
    /// The numbers that a move may take, and those of them that may leave two rows.
    takes: Vec<usize>,
    splitting: Vec<usize>,
    values: Vec<u16>,
    /// The same at its far end, from the last to the first, so that both pieces of the splits of
    /// a row can be read in one direction.
    backward: Vec<u16>,
    /// A power of two above every value, and so above every nim-sum.
    bound: usize,
    space: SparseSpace,
    period: Option<Period>,
    next_check: usize,
    /// How many splits a value has needed of late.
    recent_splits: usize,
}

impl Sequence {
    /// It has no values yet.
    pub fn new(code: Code) -> Self {
        Self {
            code,
            takes: code.takes().collect(),
            splitting: code.takes().filter(|&taken| code.allows(taken, Leaves::TwoRows)).collect(),
            values: Vec::new(),
            backward: Vec::new(),
            bound: 1,
            space: SparseSpace::default(),
            period: None,
            next_check: FIRST_CHECK,
            recent_splits: 0,
        }
    }

    pub(crate) fn code(&self) -> Code {
        self.code
    }

    /// The value of each row so far, by its length.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// The least period and preperiod, if these values prove them.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Works toward `count` values. It stops short only at a value above 65,535, which no game is known to reach.
    pub fn extend_to(&mut self, count: usize, budget: &mut Budget) -> MayWait {
        self.seek_period(count, budget)?;
        if let Some(Period { length, .. }) = self.period {
            (self.values.len()..count).for_each(|n| self.values.push(self.values[n - length]));
        }
        Ok(())
    }

    /// Computes up to `count` values, but none once the period is proved.
    pub(crate) fn seek_period(&mut self, count: usize, budget: &mut Budget) -> MayWait {
        let options: &mut Options = &mut [false; 1 << 16];
        while self.values.len() < count && self.period.is_none() {
            budget.check()?;
            let (mex, splits) = self.next_value(options);
            let Ok(value) = u16::try_from(mex) else { break };
            budget.spend(units(splits));
            self.recent_splits = (self.recent_splits * 63 + splits) / 64;
            self.push(value);
            if self.values.len() == self.next_check.min(count) {
                budget.spend(self.values.len() as u64 / 100);
                self.check();
            }
        }
        Ok(())
    }

    /// About how much budget it would take to reach `count`, if no period turns up.
    pub(crate) fn work_left(&self, count: usize) -> f64 {
        let done = self.values.len().max(1);
        let growth =
            if self.space.helps(done) { 1.0 } else { (done + count) as f64 / (2 * done) as f64 };
        count.saturating_sub(done) as f64
            * units((self.recent_splits as f64 * growth) as usize) as f64
    }

    /// The mex rule. Returns how many splits it took too.
    fn next_value(&self, options: &mut Options) -> (usize, usize) {
        let n = self.values.len();
        options[..self.bound].fill(false);
        for &taken in self.takes.iter().take_while(|&&taken| taken <= n) {
            if self.code.allows(taken, if taken == n { Leaves::Nothing } else { Leaves::OneRow }) {
                options[usize::from(self.values[n - taken])] = true;
            }
        }
        let rests = || self.splitting.iter().filter_map(|&taken| n.checked_sub(taken));
        let is_sparse = self.space.helps(n);
        let mut splits = 0;
        for rest in rests().filter(|_| is_sparse) {
            mark_rare_sums(&self.space.rare, &self.values[..rest], options);
            splits += 2 * self.space.rare.len();
        }
        // The other splits can only add rare values, so a common one that is missing now stays so.
        let (mut mex, mut scanned) = (0, 0);
        loop {
            mex += options[mex..self.bound].iter().take_while(|&&is_option| is_option).count();
            if scanned >= n / 2
                || self.splitting.is_empty()
                || (is_sparse && self.space.is_common(mex))
            {
                return (mex, splits + self.takes.len());
            }
            let end = if is_sparse { scanned + BLOCK } else { n / 2 };
            for rest in rests().filter(|rest| scanned < rest / 2) {
                let shorter = &self.values[1 + scanned..1 + end.min(rest / 2)];
                let longer =
                    &self.backward[self.backward.len() - rest + scanned..][..shorter.len()];
                mark_sums(shorter, longer, options);
                splits += shorter.len();
            }
            scanned = end;
        }
    }

    fn push(&mut self, value: u16) {
        let n = self.values.len();
        if n == self.backward.len() {
            self.backward.splice(..0, std::iter::repeat_n(0, n.max(FIRST_CHECK)));
        }
        let place = self.backward.len() - 1 - n;
        self.backward[place] = value;
        self.values.push(value);
        self.bound = self.bound.max((usize::from(value) + 1).next_power_of_two());
        self.space.note(n, value);
    }

    /// Each check reads every value, so the next waits until there are an eighth more.
    fn check(&mut self) {
        let count = self.values.len();
        let backward = &self.backward[self.backward.len() - count..];
        self.period = Period::prove(backward, self.code.most_taken());
        self.space = SparseSpace::best(&self.values, self.bound);
        self.next_check = count + (count / 8).max(FIRST_CHECK);
    }
}

fn units(splits: usize) -> u64 {
    1 + (splits / SPLITS_IN_A_UNIT) as u64
}

/// The splits with a rare piece, of the length that comes after `values`.
#[inline(never)]
fn mark_rare_sums(rare: &[(u32, u16)], values: &[u16], options: &mut Options) {
    let shorter = rare.partition_point(|&(length, _)| (length as usize) < values.len());
    for &(length, value) in &rare[..shorter] {
        options[usize::from(value ^ values[values.len() - length as usize])] = true;
    }
}

/// Most of the time goes here. Four values are added at once, as one word.
#[inline(never)]
fn mark_sums(ones: &[u16], others: &[u16], options: &mut Options) {
    let word = |&[a, b, c, d]: &[u16; 4]| {
        u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48
    };
    let ((ones, last_ones), (others, last_others)) = (ones.as_chunks(), others.as_chunks());
    for (one, other) in ones.iter().zip(others) {
        let sums = word(one) ^ word(other);
        options[usize::from(sums as u16)] = true;
        options[usize::from((sums >> 16) as u16)] = true;
        options[usize::from((sums >> 32) as u16)] = true;
        options[usize::from((sums >> 48) as u16)] = true;
    }
    for (one, other) in last_ones.iter().zip(last_others) {
        options[usize::from(one ^ other)] = true;
    }
}
