/// What a move may knock down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Two neighbours: the octal game 0.07.
    #[default]
    DawsonsKayles,
}

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Whoever cannot move loses.
    #[default]
    Normal,
}

/// A game and its ending. The default is Dawson's Kayles, where the last move wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What a move may knock down.
    pub game: Game,
    /// Who wins when no move is left.
    pub ending: Ending,
}

impl Rules {
    /// The rules of `game` played to `ending`.
    pub const fn new(game: Game, ending: Ending) -> Self {
        Self { game, ending }
    }
}

/// One move within a row, by lengths alone: what it leaves on each side of what it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub left: usize,
    pub taken: usize,
    pub right: usize,
}

impl Game {
    /// The game's octal code, after the point. In the digit for taking k skittles, bit 1 allows
    /// leaving nothing of the row, bit 2 one row, and bit 4 two rows.
    pub(crate) fn digits(self) -> &'static [u8] {
        match self {
            Self::DawsonsKayles => &[0, 7],
        }
    }

    /// Whether any move takes this many skittles.
    pub(crate) fn ever_takes(self, taken: usize) -> bool {
        self.digit(taken) != 0
    }

    /// Whether a row of this length has a move in it. One that has none is dead weight.
    pub(crate) fn is_live(self, length: usize) -> bool {
        self.cuts(length).next().is_some()
    }

    fn digit(self, taken: usize) -> u8 {
        self.digits().get(taken.wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// Every move in a row of `length`, from its first skittle to its last.
    pub(crate) fn cuts(self, length: usize) -> impl Iterator<Item = Cut> {
        let most = self.digits().len();
        (0..length)
            .flat_map(move |left| {
                (1..=most.min(length - left)).map(move |taken| Cut {
                    left,
                    taken,
                    right: length - left - taken,
                })
            })
            .filter(move |cut| {
                let rows_left = usize::from(cut.left > 0) + usize::from(cut.right > 0);
                self.digit(cut.taken) >> rows_left & 1 == 1
            })
    }

    /// How many skittles a move may take from an unbroken ring. A ring has no ends, so these are
    /// the moves from the middle of a row, and any move that clears a whole row.
    pub(crate) fn ring_takes(self, size: usize) -> impl Iterator<Item = usize> {
        (1..=size.min(self.digits().len()))
            .filter(move |&taken| self.digit(taken) & if taken == size { 1 } else { 4 } != 0)
    }
}
