//! The sparse space of a game, after Gangolli and Plambeck.
//!
//! Under a mask, a value is common if it has an odd number of the mask's bits, and rare otherwise.
//! Two common values add up to a rare one, so every common option of a row comes from one of the
//! few splits that have a rare piece. That is exact for any mask. The mask decides only the speed.

#[derive(Clone, Debug, Default)]
pub struct SparseSpace {
    mask: usize,
    /// The lengths from 1 whose values are rare, with those values.
    pub rare: Vec<(u32, u16)>,
}

impl SparseSpace {
    /// With the mask that leaves the fewest rare. `bound` is a power of two above every value.
    pub fn best(values: &[u16], bound: usize) -> Self {
        let mut rare_less_common = vec![0i32; bound];
        values.iter().for_each(|&value| rare_less_common[usize::from(value)] += 1);
        // The Walsh-Hadamard transform turns a count for each value into one for each mask.
        for half in (0..bound.ilog2()).map(|power| 1 << power) {
            for block in rare_less_common.chunks_mut(2 * half) {
                let (without, with) = block.split_at_mut(half);
                without.iter_mut().zip(with).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        let mask = (0..bound).min_by_key(|&mask| rare_less_common[mask]).unwrap_or(0);
        let mut space = Self { mask, rare: Vec::new() };
        values.iter().enumerate().for_each(|(length, &value)| space.note(length, value));
        space
    }

    pub fn is_common(&self, value: usize) -> bool {
        (value & self.mask).count_ones() % 2 == 1
    }

    pub fn note(&mut self, length: usize, value: u16) {
        if length > 0 && !self.is_common(value.into()) {
            self.rare.push((length as u32, value));
        }
    }

    /// A split with a rare piece costs about as much as two that are taken in order.
    pub fn helps(&self, length: usize) -> bool {
        2 * self.rare.len() < length / 2
    }
}
