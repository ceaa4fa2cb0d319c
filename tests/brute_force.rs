//! The engine against a search that shares no code with it.

mod common;

use common::{brute::*, *};
use dawsons_kayles::{
    engine::*,
    model::{
        board::{distinct, targets},
        settings::Choice,
    },
};

fn agrees_on_every_board(rules: Rules, most_places: usize) {
    for size in 2..=most_places {
        let mut brute = Brute::new(size, rules.game.name(), rules.ending.name());
        for picture in pictures(size) {
            let (board, legal) = (board(&picture), brute.legal_moves(&picture));
            let analysis = judged(&board, rules);
            assert_eq!(
                analysis.outcome == Outcome::N,
                brute.mover_wins(&picture),
                "{rules:?} {picture}"
            );
            assert_eq!(
                sorted(analysis.winning_moves),
                brute.winning_moves(&picture),
                "{rules:?} {picture}"
            );
            assert_eq!(sorted(board.moves(rules)), legal, "{rules:?} {picture}");
            // The buttons on screen are exactly the legal moves too.
            assert_eq!(
                sorted(distinct(&targets(&board, rules)).iter().map(|(_, mv)| mv)),
                legal,
                "{rules:?} {picture}"
            );
        }
    }
}

#[test]
fn dawsons_kayles_on_every_board_of_up_to_16_places() {
    agrees_on_every_board(Rules::default(), 16);
}

#[test]
fn all_three_games_under_both_endings_on_every_board_of_up_to_14_places() {
    all_rules().for_each(|rules| agrees_on_every_board(rules, 14));
}
