//! The room to keep for an embed, so that the article does not jump as it loads.

use crate::model::settings::Query;

/// What the host found, by drawing a tag with these settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measurement {
    pub settings: Query,
    /// In pixels, at each of the `WIDTHS`.
    pub heights: [usize; 2],
    pub has_picture: bool,
}

/// In pixels.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    /// The part of the height that shrinks with the width, as a board does.
    pub drawn: usize,
    /// That of words and buttons, which does not.
    pub fixed: usize,
}

impl Measurement {
    /// A phone's column, and a snippet's own width.
    pub const WIDTHS: [usize; 2] = [344, 448];

    pub fn room(&self) -> Room {
        let ([narrow, width], [short, height]) = (Self::WIDTHS, self.heights);
        let drawn = (height.saturating_sub(short) * width / (width - narrow)).min(height);
        Room { width, drawn, fixed: height - drawn }
    }
}
