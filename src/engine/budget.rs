/// How much work a search may do before it returns [`Pending`]. One unit is about one
/// position searched.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub u64);

/// The budget ran out. What was learned is kept, so asking again carries on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pending;

/// The result of work that stops when its [`Budget`] runs out.
pub type MayWait<T = ()> = Result<T, Pending>;

impl Budget {
    /// Enough for a small board, and little enough to spend while drawing.
    pub(crate) const GLANCE: Self = Self(200);

    pub(crate) fn check(&self) -> MayWait {
        if self.0 == 0 { Err(Pending) } else { Ok(()) }
    }

    pub(crate) fn spend(&mut self, units: u64) {
        self.0 = self.0.saturating_sub(units);
    }

    /// Runs `work` to its end, however long that takes.
    pub fn unlimited<T>(mut work: impl FnMut(&mut Self) -> MayWait<T>) -> T {
        loop {
            if let Ok(result) = work(&mut Self(u64::MAX)) {
                return result;
            }
        }
    }
}
