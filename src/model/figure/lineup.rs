//! A board as one small line of skittles.

use crate::{
    engine::{Board, Game, Move},
    model::text::Message,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Standing,
    /// It stands, but no move can take it.
    Lone,
    Falling,
    /// It is shown as one that a move would take.
    Taken,
    Empty,
}

/// A small picture of skittles in one line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup(pub Vec<Slot>);

impl Lineup {
    /// With one empty place between each row and the next.
    pub fn of_rows(lengths: &[usize]) -> Self {
        let rows: Vec<_> = lengths.iter().map(|&length| vec![Slot::Standing; length]).collect();
        Self(rows.join(&Slot::Empty))
    }

    /// The row that a move was made in, as the move leaves it.
    pub fn after(board: &Board, mv: Move, game: Game) -> Self {
        let split = board.split(mv);
        let side =
            |length| vec![if game.is_live(length) { Slot::Standing } else { Slot::Lone }; length];
        Self([side(split.left), vec![Slot::Empty; mv.count()], side(split.right)].concat())
    }

    /// Each row's first slot and its length. A skittle that is falling has left its row.
    pub fn rows(&self) -> Vec<(usize, usize)> {
        let stands = |slot: &Slot| !matches!(slot, Slot::Empty | Slot::Falling);
        let runs = self.0.chunk_by(|one, other| stands(one) == stands(other));
        let placed =
            runs.scan(0, |next, run| Some((std::mem::replace(next, *next + run.len()), run)));
        placed.filter(|(_, run)| stands(&run[0])).map(|(first, run)| (first, run.len())).collect()
    }

    /// The move is on the board that has these rows from place 1 on.
    pub fn topple(&mut self, mv: Move) {
        let slots = self.0.iter_mut().zip(1..);
        slots.filter(|&(_, place)| mv.takes(place)).for_each(|(slot, _)| *slot = Slot::Falling);
    }
}

/// "5 + 9", for rows that are too long to draw.
pub fn lengths_in_short(lengths: &[usize]) -> Message {
    Message::verbatim(lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(" + "))
}
