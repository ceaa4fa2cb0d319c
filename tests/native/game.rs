//! The model of a game: history, replies, settings and what it says.

use crate::common::driver::*;
use dawsons_kayles::model::{
    activity::{
        Event,
        play::{PlayAction, Start},
    },
    app::{Action, App},
    game::Player,
    settings::Setting,
};

#[test]
fn undo_takes_back_a_whole_turn_and_redo_returns_it() {
    let mut app = open("board=ring-23");
    play(&mut app, "1-2");
    let after_reply = moves(&app);
    assert_eq!(after_reply.len(), 2);
    act(&mut app, PlayAction::Undo);
    assert!(moves(&app).is_empty() && !app.game().can_undo());
    act(&mut app, PlayAction::Redo);
    assert_eq!(moves(&app), after_reply);
    assert!(!app.game().can_redo());
}

#[test]
fn two_people_undo_one_move() {
    let mut app = open("opponent=human&moves=1-2,5-6");
    act(&mut app, PlayAction::Undo);
    assert_eq!((moves(&app), app.game().to_move()), (vec!["1-2".into()], Some(Player::Second)));
}

#[test]
fn the_computers_opening_is_not_yours_to_undo() {
    let mut app = open("first=computer");
    wait(&mut app);
    assert!(moves(&app).len() == 1 && !app.game().can_undo());
}

fn ways_to_leave_a_game() -> [PlayAction; 6] {
    use Start::*;
    [NewGame, NewDeal, Restart, SwapSides, Resize { larger: true }, TypedSize("40".into())]
        .map(PlayAction::Begin)
}

#[test]
fn leaving_a_game_can_be_undone() {
    for action in ways_to_leave_a_game() {
        let mut app = open("moves=1-2,5-6");
        let before = app.state();
        act(&mut app, action);
        wait(&mut app);
        assert_ne!(app.state(), before);
        act(&mut app, PlayAction::Undo);
        assert_eq!(app.state(), before);
    }
}

#[test]
fn a_stale_reply_is_dropped() {
    for action in ways_to_leave_a_game().into_iter().chain([PlayAction::Undo]) {
        let mut app = open("pace=instant");
        app.play_written("1-2").unwrap();
        let stale = Action::Reply(app.alarm().unwrap());
        act(&mut app, action);
        app.play_written("3-4").ok();
        let before = moves(&app);
        app.update(stale);
        assert_eq!(moves(&app), before);
    }
}

#[test]
fn restart_keeps_the_seed_and_new_game_draws_one() {
    let mut app = open("board=deal-30&seed=kept");
    let dealt = app.game().board();
    act(&mut app, Start::Restart);
    assert_eq!((app.game().board(), app.game().record().seed.as_str()), (dealt, "kept"));

    let mut reloaded = open_link(app.address(), "other entropy", None);
    act(&mut reloaded, Start::NewGame);
    assert!(reloaded.game().board() != dealt && reloaded.game().record().seed != "kept");

    let mut puzzle = open(&format!("board={dealt}"));
    act(&mut puzzle, Start::NewGame);
    assert_eq!(puzzle.game().board(), dealt);
}

#[test]
fn a_link_pins_the_game() {
    let app = open("board=6+4&moves=2 – 1&seed=a b.&pace=slow&view=play");
    assert_eq!(
        app.address().to_string(),
        "board=rows-6-4&moves=1-2&first=you&opponent=perfect&seed=a%20b%2E&game=dawsons-kayles&ending=normal&pace=slow"
    );
}

#[test]
fn a_bad_value_keeps_the_other_settings_and_the_moves_before_it() {
    let mut app = open("board=ring-9&moves=1-2,4-5,2-3,7-8&opponent=human&pace=warp");
    assert_eq!(moves(&app), ["1-2", "4-5"]);
    assert_eq!(
        problems(&app),
        [
            "Could not use the setting “pace”. “warp” is not one of normal, slow and instant.",
            "Could not use the setting “moves”. The game stops before move 3 (2-3). Place 2 is empty.",
        ]
    );
    assert_eq!(app.take_events().len(), 2);
}

#[test]
fn only_some_settings_start_afresh() {
    let mut app = open("moves=1-2,5-6");
    configure(&mut app, "opponent=easy");
    assert_eq!(
        (moves(&app).len(), app.take_events()),
        (2, vec![Event::Changed { state: app.state() }])
    );
    configure(&mut app, "seed=new");
    assert!(moves(&app).is_empty() && !app.game().can_undo());
}

#[test]
fn why_shows_the_working() {
    for (game, words) in [
        (
            "board=rows-6-3&moves=2-3",
            "The rows were worth 3 and 1. It split the 6 into 1 and 3, worth 0 and 1, so the nim-sum is 0.",
        ),
        (
            "board=7&moves=1-2",
            "All moves in an unbroken ring are alike. It left a row of 5, worth 0, so the nim-sum is 0.",
        ),
        (
            "board=row-4&moves=1-2",
            "The row was worth 2. It cut the 4 down to 2, worth 1, so the nim-sum is 1. That was a mistake: it could have left 0. Now you can win.",
        ),
        (
            "board=rows-2-2&moves=1-2&opponent=easy",
            "The rows were worth 1 and 1. It took all of the 2, so the nim-sum is 1. The computer is lost if you play well: no move left 0.",
        ),
    ] {
        let mut app = open(&format!("first=computer&{game}"));
        act(&mut app, PlayAction::ToggleWhy);
        act(&mut app, PlayAction::ToggleNumbers);
        assert_eq!(english(&game_screen(&app).why.unwrap().words), words);
    }
}

#[test]
fn only_a_hopeless_start_is_offered_the_other_side_first() {
    let consoled = |game| {
        game_screen(&open(game))
            .result
            .unwrap()
            .next_step
            .is_some_and(|it| it.action == Start::SwapSides.into())
    };
    assert!(consoled("board=4&moves=1-2,3-4"));
    assert!(consoled("board=3&first=computer&moves=1-2"));
    assert!(!consoled("board=row-4&moves=1-2,3-4"));
    assert!(!consoled("board=row-4&first=computer&moves=1-2,3-4"));
}

#[test]
fn the_result_counts_help_and_remembers_the_opponent() {
    let summary = |app: &App| english(&app.game().tally().summary());
    let mut app = open("board=row-4&opponent=easy");
    play(&mut app, "1-2");
    act(&mut app, PlayAction::Undo);
    act(&mut app, PlayAction::Hint);
    play(&mut app, "2-3");
    choose(&mut app, Setting::Opponent, "perfect");
    assert_eq!(summary(&app), "Undos: 1. Hints: 1.");
    act(&mut app, PlayAction::Undo);
    play(&mut app, "2-3");
    assert_eq!(summary(&app), "The opponent was changed during the game. Undos: 2. Hints: 1.");
    act(&mut app, Start::Restart);
    assert_eq!(summary(&app), "No hints and no undos!");
}

#[test]
fn a_board_too_large_to_search_gets_a_message_and_nothing_is_lost() {
    let app = open("board=ring-121&ending=misere&moves=1-2");
    assert!(problems(&app)[0].contains("up to 120 places. This one has 121."));
    assert_eq!((app.problems().len(), app.game().board().size()), (1, 17));
    assert!(open("board=ring-200&ending=misere&game=kayles").problems().is_empty());

    let mut app = open("board=ring-150&moves=1-2,5-6");
    let before = app.state();
    choose(&mut app, Setting::Ending, "misere");
    assert!(problems(&app)[0].contains("up to 120 places"));
    assert_eq!((app.state(), app.game().rules()), (before, Default::default()));
}

#[test]
fn changing_the_game_can_be_undone() {
    let mut app = open("moves=1-2,5-6");
    let before = app.state();
    choose(&mut app, Setting::Game, "kayles");
    play(&mut app, "3");
    act(&mut app, PlayAction::Undo);
    act(&mut app, PlayAction::Undo);
    assert_eq!((app.state(), app.game().rules()), (before, Default::default()));
}

#[test]
fn a_mistyped_value_keeps_the_one_before_it() {
    let mut app = open("view=table&table=octal&code=.6");
    choose(&mut app, Setting::Code, "0.69");
    assert_eq!((app.problems().len(), app.address().text(Setting::Code)), (1, Some("0.6")));
}
