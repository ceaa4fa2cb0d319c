use super::Nimber;

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The previous player: whoever is to move loses.
    P,
    /// The next player: whoever is to move wins.
    N,
}

impl Outcome {
    pub(crate) fn of(value: Nimber) -> Self {
        if value == Nimber::ZERO { Self::P } else { Self::N }
    }

    pub(crate) fn letter(self) -> &'static str {
        if self == Self::P { "P" } else { "N" }
    }
}
