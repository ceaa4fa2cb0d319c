//! What several test programs share.
#![allow(dead_code, reason = "each test program uses a part")]

pub mod brute;
pub mod driver;

use dawsons_kayles::engine::{Board, random::Random};

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Every picture with this many places.
pub fn pictures(size: usize) -> impl Iterator<Item = String> {
    (0..1u32 << size)
        .map(move |bits| (0..size).map(|i| if bits >> i & 1 == 1 { 'o' } else { 'x' }).collect())
}

/// Anything from an unbroken ring to a board that is one third empty.
pub fn random_board(random: &mut Random, most_places: usize) -> Board {
    let size = random.between(2, most_places);
    let empty_percent = random.pick(&[0, 2, 5, 10, 20, 33]).unwrap();
    let picture: String =
        (0..size).map(|_| if random.below(100) < empty_percent { 'x' } else { 'o' }).collect();
    board(&picture)
}
