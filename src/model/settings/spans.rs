//! The settings that are written as `3` or `9-10`.

use std::ops::RangeInclusive;

use super::{Length, Value, values::items};
use crate::{
    engine::{
        Board, Move,
        notation::text::{excerpt, small_number, tidy},
    },
    model::text::{Message, message},
};

/// The places and moves that an author points at, each as its two ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks(Vec<[usize; 2]>);

impl Marks {
    /// Those that fit. Each goes the shorter way round if it is written backwards, or across the top.
    pub fn on(&self, board: &Board) -> Vec<Move> {
        let span = |&[first, last]: &[usize; 2]| {
            let is_backwards = last < first && 2 * board.steps(first, last) > board.size();
            let (from, to) = if is_backwards { (last, first) } else { (first, last) };
            board.span(from, board.steps(from, to) + 1)
        };
        self.0.iter().filter(|ends| ends.iter().all(|&it| it <= board.size())).map(span).collect()
    }

    pub fn check(&self, size: usize) -> Result<(), Message> {
        let beyond = self.0.iter().flatten().find(|&&place| place > size);
        beyond.map_or(Ok(()), |&place| Err(message!(error_mark_beyond, place, size)))
    }
}

impl Value for Marks {
    fn read(text: &str) -> Result<Self, Message> {
        let ends = |item: String| {
            let (first, last) = item.split_once('-').unwrap_or((&item, &item));
            match [first, last].map(small_number) {
                [Some(first @ 1..=Board::MAX_PLACES), Some(last @ 1..=Board::MAX_PLACES)] => {
                    Ok([first, last])
                }
                _ => {
                    Err(message!(error_not_a_mark, text = excerpt(&item), most = Board::MAX_PLACES))
                }
            }
        };
        items(text)?.into_iter().map(ends).collect::<Result<_, _>>().map(Self)
    }

    fn write(&self) -> String {
        let written = |&[first, last]: &[usize; 2]| match first == last {
            true => first.to_string(),
            false => format!("{first}-{last}"),
        };
        self.0.iter().map(written).collect::<Vec<_>>().join(",")
    }
}

/// The lengths that a table shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LengthRange {
    pub first: u64,
    pub last: u64,
}

impl LengthRange {
    pub const LONGEST: u64 = 400;

    pub fn lengths(self) -> RangeInclusive<u64> {
        self.first..=self.last
    }
}

impl Value for LengthRange {
    fn read(written: &str) -> Result<Self, Message> {
        let text = tidy(&tidy(written).replace("..", "-").replace("to", "-"));
        let (one, other) = text.split_once('-').unwrap_or((&text, &text));
        let (Ok(Length(one)), Ok(Length(other))) = (Length::read(one), Length::read(other)) else {
            return Err(message!(error_not_a_range, text = excerpt(written)));
        };
        match one.abs_diff(other) + 1 {
            ..=Self::LONGEST => Ok(Self { first: one.min(other), last: one.max(other) }),
            count => Err(message!(error_long_range, count, most = Self::LONGEST)),
        }
    }

    fn write(&self) -> String {
        format!("{}-{}", self.first, self.last)
    }
}
