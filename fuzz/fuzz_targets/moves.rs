//! Whatever a move list plays is legal, and reads back as the same game.
#![no_main]

use dawsons_kayles::model::{
    app::{App, Home},
    settings::Name,
};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &str)| {
    let (size, game, list) = input;
    let game = ["dawsons-kayles", "kayles", "dawsons-chess"][usize::from(game % 3)];
    let written = [
        (Name::Board, (2 + size % 30).to_string()),
        (Name::Game, game.into()),
        (Name::Moves, list.into()),
    ];
    let app = App::new(&written, "", Home::Tag);
    let record = app.play.record();
    let replayed =
        record.moves().iter().try_fold(record.start(), |board, &mv| board.play(mv, record.rules));
    assert_eq!(replayed, Ok(record.board()));
    assert_eq!(App::new(&app.address(), "", Home::Tag).play.record(), record);
});
