use std::fmt;

use super::{BoardError, Game, limits};

/// Skittles on a circle. Places count from 1, clockwise from the top.
///
/// It parses from `ring-17`, `rows-6-4-9` or a picture such as `ooxoo`, and displays as a picture.
///
/// ```
/// use dawsons_kayles::engine::Board;
///
/// let board: Board = "oxooxo".parse()?;
/// let rows: Vec<_> = board.rows().iter().map(|row| (row.start, row.length)).collect();
/// assert_eq!(rows, [(3, 2), (6, 2)]);
/// # Ok::<(), dawsons_kayles::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    /// Bit p is set when a skittle stands at place p.
    standing: [u64; 4],
}

/// Neighbouring skittles with an empty place at each end. It may run across the top of the circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Its first place, going clockwise.
    pub start: usize,
    /// How many skittles it has.
    pub length: usize,
}

impl Board {
    /// The fewest places that a board can have.
    pub const MIN_PLACES: usize = limits::MIN_PLACES;
    /// The most places that a board can have.
    pub const MAX_PLACES: usize = limits::MAX_PLACES;

    /// An unbroken ring of `size` skittles.
    pub fn ring(size: usize) -> Result<Self, BoardError> {
        if (Self::MIN_PLACES..=Self::MAX_PLACES).contains(&size) {
            Ok(Self::nearest_ring(size))
        } else {
            Err(BoardError::Size(size))
        }
    }

    /// Rows of these lengths from place 1 on, each followed by one empty place.
    pub fn of_rows(lengths: &[usize]) -> Result<Self, BoardError> {
        if lengths.contains(&0) {
            return Err(BoardError::EmptyRow);
        }
        let size = lengths.iter().fold(lengths.len(), |sum, &length| sum.saturating_add(length));
        let mut board = Self::ring(size)?;
        let mut place = 0;
        for length in lengths {
            place += length + 1;
            board.set(place, false);
        }
        Ok(board)
    }

    /// The ring whose size is allowed and nearest to `size`.
    pub(crate) fn nearest_ring(size: usize) -> Self {
        let size = size.clamp(Self::MIN_PLACES, Self::MAX_PLACES);
        let mut board = Self { size: size as u8, standing: [0; 4] };
        for place in 1..=size {
            board.set(place, true);
        }
        board
    }

    /// How many places the circle has, empty ones included.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Whether a skittle stands at `place`.
    pub fn stands(&self, place: usize) -> bool {
        self.standing.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    /// Whether no place is empty.
    pub fn is_ring(&self) -> bool {
        self.skittles() == self.size()
    }

    /// The rows, lone skittles included, in order of their starts. An unbroken ring has none.
    pub fn rows(&self) -> Vec<Row> {
        let run_from = |start| (start..).take_while(|&place| self.stands(place)).count();
        let mut rows = Vec::new();
        // A row that crosses the top is counted from its start, near the last place.
        let crossing = if self.stands(self.size()) { run_from(1) } else { 0 };
        let mut start = 1 + crossing;
        while start <= self.size() {
            let length = run_from(start);
            let reaches_top = start + length > self.size();
            if length > 0 {
                rows.push(Row { start, length: length + if reaches_top { crossing } else { 0 } });
            }
            start += length + 1;
        }
        rows
    }

    pub(crate) fn skittles(&self) -> usize {
        self.standing.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The rows that still have a move, in order of their starts.
    pub(crate) fn live_rows(&self, game: Game) -> impl Iterator<Item = Row> {
        self.rows().into_iter().filter(move |row| game.is_live(row.length))
    }

    pub(crate) fn live_lengths(&self, game: Game) -> Vec<usize> {
        self.live_rows(game).map(|row| row.length).collect()
    }

    /// The place `steps` clockwise from `place`.
    pub(crate) fn after(&self, place: usize, steps: usize) -> usize {
        (place + steps + self.size() - 1) % self.size() + 1
    }

    pub(crate) fn before(&self, place: usize) -> usize {
        self.after(place, self.size() - 1)
    }

    /// How many steps clockwise lead from one place to another.
    pub(crate) fn steps(&self, from: usize, to: usize) -> usize {
        (to + self.size() - from) % self.size()
    }

    /// Stands or removes a skittle. A place that the board does not have is ignored.
    pub(crate) fn set(&mut self, place: usize, stands: bool) {
        if (1..=self.size()).contains(&place) {
            let word = &mut self.standing[place / 64];
            *word = *word & !(1 << (place % 64)) | u64::from(stands) << (place % 64);
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (1..=self.size())
            .try_for_each(|place| f.write_str(if self.stands(place) { "o" } else { "x" }))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
