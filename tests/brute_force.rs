//! The engine against a search that shares no code with it.

mod common;

use common::{brute::*, *};
use dawsons_kayles::engine::*;

#[test]
fn every_board_of_up_to_16_places() {
    let rules = Rules::default();
    for size in 2..=16 {
        let mut brute = Brute::new(size);
        for picture in pictures(size) {
            let board = board(&picture);
            let analysis = analyze(&board, rules);
            assert_eq!(analysis.outcome == Outcome::N, brute.mover_wins(&picture), "{picture}");
            assert_eq!(sorted(analysis.winning_moves), brute.winning_moves(&picture), "{picture}");
            assert_eq!(sorted(board.moves(rules)), brute.legal_moves(&picture), "{picture}");
        }
    }
}
