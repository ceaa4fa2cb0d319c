//! `controls=replay`.

use crate::common::driver::*;
use dawsons_kayles::model::{
    activity::{
        Event,
        play::{
            KeyPress, PlayAction, PlayScreen, ReplayAction::*, ReplayMode, ReplayScreen, Start,
        },
    },
    app::{App, Content},
    settings::{Query, Setting},
};

const REPLAY: &str = "board=rows-5-5&moves=2-3,8-9,4-5,10-11&controls=replay";

fn screen(app: &App) -> ReplayScreen {
    let Content::Play(PlayScreen::Replay(screen)) = app.screen().content else {
        panic!("no replay")
    };
    *screen
}

#[test]
fn each_step_is_one_change_and_the_computer_keeps_still() {
    let mut app = open(REPLAY);
    assert_eq!(app.take_events(), []);
    for (action, current, changes) in [
        (Back, "oooooxooooox", 0),
        (Forward, "oxxooxooooox", 1),
        (Forward, "oxxooxoxxoox", 1),
        (ToEnd, "oxxxxxoxxxxx", 1),
        (Forward, "oxxxxxoxxxxx", 0),
        (Back, "oxxxxxoxxoox", 1),
        (ToStart, "oooooxooooox", 1),
    ] {
        act(&mut app, PlayAction::Replay(action));
        assert_eq!((app.state().current.as_str(), app.alarm()), (current, None));
        assert_eq!(app.take_events(), vec![Event::Changed { state: app.state() }; changes]);
        assert_eq!(screen(&app).board.scene.targets, []);
    }
}

#[test]
fn a_step_with_no_caption_says_who_took_what() {
    let words = |query: &str| {
        screen(&open(query)).steps.iter().map(|it| english(&it.words)).collect::<Vec<_>>()
    };
    assert_eq!(words(REPLAY)[1], "The first player takes 2 and 3.");
    assert!(
        words(REPLAY)[4].ends_with("takes 10 and 11. No move is left, and the second player wins.")
    );
    assert!(words(&format!("{REPLAY}&ending=misere"))[4].ends_with("the first player wins."));
}

#[test]
fn the_reader_moves_next_from_any_step_and_can_come_back() {
    for step in 0..4 {
        let mut app = open(&format!("{REPLAY}&step={step}"));
        let shown = app.state();
        assert_eq!(shown.moves.len(), step);
        act(&mut app, PlayAction::Replay(PlayOn));
        assert_eq!((app.state().turn, app.alarm()), (Some("you"), None));
        let mv = screen(&app).board.scene.targets[0].1.to_string();
        play(&mut app, &mv);
        assert!(moves(&app).len() > step && app.state().turn != Some("computer"));
        assert_eq!(open(&app.address().to_string()).state(), shown);
        for _ in 0..3 {
            act(&mut app, PlayAction::Undo);
        }
        assert_eq!(moves(&app), shown.moves);
        play(&mut app, &mv);
        act(&mut app, PlayAction::Replay(Return));
        assert_eq!(app.state(), shown);
        act(&mut app, PlayAction::Replay(ToEnd));
        assert_eq!(moves(&app), ["2-3", "8-9", "4-5", "10-11"]);
        assert!(matches!(screen(&app).mode, ReplayMode::Watching { can_play_on: false, .. }));
    }
}

#[test]
fn a_script_steps_by_attributes_and_members() {
    let mut app = open(REPLAY);
    let mut set = |more: &str, setting| {
        app.configure(Query::parse(&format!("{REPLAY}&{more}")), &[setting], Query::default());
        moves(&app).len()
    };
    assert_eq!(set("step=3", Setting::Step), 3);
    assert_eq!(set("step=3&controls=none", Setting::Controls), 4);
    assert_eq!(set("step=9", Setting::Controls), 4);
    assert_eq!(set("step=2", Setting::Step), 2);
    assert_eq!(problems(&app), [""; 0]);
    act(&mut app, PlayAction::Undo);
    assert!(app.play_written("2-3").is_err());
    assert!(matches!(screen(&app).mode, ReplayMode::Watching { .. }));
    app.play_written("7-8").unwrap();
    assert_eq!(moves(&app), ["2-3", "7-8"]);
    act(&mut app, Start::Restart);
    assert_eq!(moves(&app), ["2-3"]);
}

#[test]
fn the_arrows_follow_the_direction_of_the_language() {
    let press = |key: &str| KeyPress { key: key.into(), with_command: false, with_shift: false };
    for (lang, key) in [("en", "ArrowRight"), ("ar", "ArrowLeft")] {
        let mut app = open(&format!("{REPLAY}&lang={lang}"));
        app.update(app.shortcut(&press(key)).unwrap());
        assert_eq!(moves(&app), ["2-3"]);
        assert!(app.shortcut(&press("PageDown")).is_none());
    }
}
