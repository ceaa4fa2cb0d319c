use std::{error::Error, fmt};

use super::limits::{MAX_PLACES, MOST_SEARCHED};

/// What a move may knock down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Two neighbours: the octal game 0.07.
    #[default]
    DawsonsKayles,
    /// One skittle, or two neighbours: the octal game 0.77.
    Kayles,
    /// A skittle, with whichever of its two neighbours still stand: the octal game 0.137.
    DawsonsChess,
}

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Whoever cannot move loses.
    #[default]
    Normal,
    /// Whoever cannot move wins, so the last move loses.
    Misere,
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

    /// The most places on which these rules can be judged exactly.
    pub fn most_places(self) -> usize {
        if self.needs_search() { MOST_SEARCHED } else { MAX_PLACES }
    }

    pub(crate) fn is_misere(self) -> bool {
        self.ending == Ending::Misere
    }

    pub(crate) fn needs_search(self) -> bool {
        self.is_misere() && self.game != Game::Kayles
    }

    pub(crate) fn allows(self, size: usize) -> Result<(), TooLarge> {
        if size <= self.most_places() {
            Ok(())
        } else {
            Err(TooLarge { size, most: self.most_places() })
        }
    }
}

/// The board has too many places to be searched, and no formula is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooLarge {
    /// How many places the board has.
    pub size: usize,
    /// How many it could have.
    pub most: usize,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, most } = self;
        write!(
            f,
            "Misère play of this game is solved by search, on boards of up to {most} places. This one has {size}."
        )
    }
}

impl Error for TooLarge {}

/// One move within a row, by lengths alone: what it leaves on each side of what it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub left: usize,
    pub taken: usize,
    pub right: usize,
}

impl Game {
    /// The game's octal code, as [`Code`](super::octal::Code) explains it.
    pub(crate) fn digits(self) -> &'static [u8] {
        match self {
            Self::DawsonsKayles => &[0, 7],
            Self::Kayles => &[7, 7],
            Self::DawsonsChess => &[1, 3, 7],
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
