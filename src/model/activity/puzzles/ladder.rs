//! The boards of the ladder, as `examples/choose_puzzles.rs` chose them. Links and stored stars
//! depend on their numbers, so none may ever change.

use crate::{
    engine::{Ending, Game, Rules},
    model::settings::{Chapter, Rung},
};

#[rustfmt::skip]
const BOARDS: [&str; Rung::LAST] = [
    // One row. The shortest have spare places, so that their skittles stand close
    "ooxxxxxxx", "row-7", "row-8", "ooooxxxxx",
    "row-12", "row-6", "row-11", "row-10",
    // Copying
    "rows-6-3", "rows-4-2-2", "rows-4-3-3", "rows-4-4-4",
    "rows-6-4", "rows-4-4-2", "rows-6-6-6", "rows-7-7-4",
    // Rows that do not matter
    "rows-5-4-3-3", "rows-6-5-3-3", "rows-5-5-5-4", "rows-6-5-5-5",
    "rows-13-2", "rows-9-4", "rows-9-6-3", "rows-9-4-2-2",
    // Rows that cancel
    "rows-7-6", "rows-7-4-2", "rows-8-4", "rows-11-2",
    "rows-11-3", "rows-13-5", "rows-11-7", "rows-12-6",
    // Three rows
    "rows-14-4-2", "rows-14-4-3", "rows-14-6-2", "rows-16-6-2",
    "rows-16-6-3", "rows-14-6-3", "rows-14-6-4", "rows-14-7-4",
    // The ring
    "ring-13", "ring-12", "ring-15", "ring-17",
    "ring-16", "ring-23", "ring-27", "ring-31",
    // Long boards
    "rows-14-6-7", "rows-12-9-7", "rows-13-11-4", "rows-15-8-4",
    "rows-16-7-5", "rows-14-8-6", "rows-16-8-5", "rows-14-14-4",
    // Kayles, and then misère
    "rows-3-2", "row-6", "row-5", "row-7",
    "rows-10-4", "rows-12-4", "rows-10-4-2", "rows-12-8-4",
];

pub fn board(rung: Rung) -> (&'static str, Rules) {
    let is_early = (rung.number() - 1) % Chapter::LENGTH < Chapter::LENGTH / 2;
    let rules = match rung.chapter() {
        Chapter::OtherGames if is_early => Rules::new(Game::Kayles, Ending::Normal),
        Chapter::OtherGames => Rules::new(Game::DawsonsKayles, Ending::Misere),
        _ => Rules::default(),
    };
    (BOARDS[rung.number() - 1], rules)
}
