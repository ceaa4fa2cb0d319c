//! Proving that values repeat for ever.

/// A proved repetition: G(n + `length`) = G(n) for every n from `start` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The shortest row from which the values repeat.
    pub start: usize,
    /// How many values there are in one repetition.
    pub length: usize,
}

impl Period {
    /// Guy and Smith's check. If a move takes at most t skittles, n0 ≥ 1, and G(n + p) = G(n) for
    /// n0 ≤ n < 2·n0 + p + t, then that holds for every n ≥ n0.
    ///
    /// The proof shortens the longer piece of a split by p, and n0 ≥ 1 keeps that piece from
    /// vanishing. So it holds too for a code that begins `4.`, where a split takes nothing.
    ///
    /// `backward` has the values from the last to the first.
    pub(super) fn prove(backward: &[u16], most_taken: usize) -> Option<Self> {
        let count = backward.len();
        // Gusfield's Z algorithm: how far the values agree with themselves, at each shift.
        let mut agreeing = vec![0u32; count / 2 + 1];
        let (mut from, mut to) = (0, 0);
        (1..=count / 2).find_map(|length| {
            let known =
                if length < to { (agreeing[length - from] as usize).min(to - length) } else { 0 };
            let pairs = backward[known..].iter().zip(&backward[length + known..]);
            let run = known + pairs.take_while(|(one, other)| one == other).count();
            agreeing[length] = run as u32;
            if length + run > to {
                (from, to) = (length, length + run);
            }
            let (compared, start) = (count - length, count - length - run);
            (compared >= 2 * start.max(1) + length + most_taken).then_some(Self { start, length })
        })
    }

    /// The shortest row that is known to be worth the same as one of `length`.
    pub(crate) fn reduce(self, length: u64) -> u64 {
        let beyond = length.saturating_sub(self.start as u64);
        length - beyond + beyond % self.length as u64
    }
}
