//! What is said about a game is true, and agrees with the rest of the screen.

use crate::common::driver::*;
use dawsons_kayles::model::{
    activity::play::{Lead, PlayAction, PlayScreen, Start},
    app::{App, Content},
    board::{Gesture, Spot},
    question::Input,
    settings::{Choice, Lesson, Query, Setting},
};
use strum::VariantArray;

fn summary(app: &App) -> String {
    english(&game_screen(app).result.unwrap().summary.unwrap_or_default())
}

#[test]
fn undos_and_hints_outlive_a_reload_at_any_point() {
    let (mut browser, mut app) = (Browser::default(), open("board=row-4"));
    play(&mut app, "1-2");
    act(&mut app, PlayAction::Undo);
    let mut app = browser.reload(&mut app);
    act(&mut app, PlayAction::Hint);
    play(&mut app, "2-3");
    assert_eq!(summary(&browser.reload(&mut app)), "Undos: 1. Hints: 1.");
    let elsewhere = Browser::default().open(&app.address().to_string());
    assert_eq!(summary(&elsewhere), "", "a game that was not seen is not called unaided");
}

#[test]
fn a_finished_game_keeps_its_opponent_and_the_next_gets_the_new_one() {
    for (then, now) in [("easy", "perfect"), ("human", "perfect"), ("easy", "human")] {
        let mut app = open(&format!("board=row-4&moves=2-3&opponent={then}"));
        let before = (app.state(), app.address(), summary(&app), game_screen(&app).board);
        choose(&mut app, Setting::Opponent, now);
        assert_eq!((app.state(), app.address(), summary(&app), game_screen(&app).board), before);
        act(&mut app, Start::Restart);
        assert_eq!(app.state().opponent, now);
    }
}

#[test]
fn a_look_at_the_analysis_counts_unless_the_game_is_over() {
    let peek = |app: &mut App| ["on", "off"].map(|layer| choose(app, Setting::Analysis, layer));
    let mut app = open("board=row-4");
    peek(&mut app);
    play(&mut app, "2-3");
    assert!(summary(&app).ends_with("The analysis or “Why?” was used."));
    act(&mut app, Start::NewGame);
    play(&mut app, "2-3");
    peek(&mut app);
    assert_eq!(summary(&app), "No hints and no undos!");
}

#[test]
fn a_move_found_at_a_second_try_can_be_played_on_from() {
    let mut app = open("board=ring-17&seed=3d8kmk&moves=9-10,15-16,6-7,17-1,11-12,4-5,13-14,2-3");
    act(&mut app, PlayAction::RetrySlips);
    input(&mut app, Input::Board(Gesture::Choose(Spot::Gap(12))));
    let Content::Play(PlayScreen::Retry(_, offers)) = app.screen().content else {
        panic!("no retry")
    };
    act(&mut app, offers[0].action.clone());
    assert_eq!(moves(&app), ["9-10", "15-16", "12-13"]);
    wait(&mut app);
    assert_eq!((app.state().turn, app.game().tally().undos), (Some("you"), 1));
    act(&mut app, PlayAction::Undo);
    assert_eq!(moves(&app), ["9-10", "15-16"]);
    act(&mut app, PlayAction::Undo);
    assert_eq!((moves(&app).len(), app.game().can_undo()), (0, false));
}

#[test]
fn a_game_in_which_a_win_was_let_slip_is_not_called_hopeless() {
    // The computer starts on a board that it can win, errs, and is let off.
    let app = open("board=rows-4-7&first=computer&opponent=easy&moves=6-7,8-9,1-2,3-4,10-11");
    let result = game_screen(&app).result.unwrap();
    assert!(format!("{:?}", result.review).contains("review_you_slipped"));
    assert_eq!(result.next_step.unwrap().action, PlayAction::RetrySlips);
}

#[test]
fn the_rules_stay_when_the_computers_start_is_undone() {
    for waits in [false, true] {
        let mut app = open("analysis=locked");
        act(&mut app, Start::SwapSides);
        waits.then(|| wait(&mut app));
        act(&mut app, PlayAction::Undo);
        assert!(matches!(game_screen(&app).lead, Some(Lead::HowToPlay(_))));
    }
}

#[test]
fn a_locked_lesson_keeps_all_that_its_words_point_to() {
    for lesson in Lesson::VARIANTS.iter().map(|it| it.name()) {
        let [mut open, mut locked] =
            ["off", "locked"].map(|it| open(&format!("lesson={lesson}&analysis={it}")));
        for _ in 0..open.question().unwrap().out_of {
            assert_eq!(question_screen(&locked), question_screen(&open));
            pass(&mut open, 1);
            pass(&mut locked, 1);
        }
    }
}

#[test]
fn setting_moves_keeps_an_unseeded_deal() {
    let mut app = open("board=deal-30&opponent=human");
    let (dealt, first) = (app.state().board, app.game().board().moves(Default::default())[0]);
    let attributes = Query::parse(&format!("board=deal-30&moves={first}"));
    app.configure(attributes, &[Setting::Moves], Query::default());
    assert_eq!((app.state().board, moves(&app)), (dealt, vec![first.to_string()]));
}
