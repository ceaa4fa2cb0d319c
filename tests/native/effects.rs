//! What the host is asked to do, and in which order.

use dawsons_kayles::model::{
    activity::{
        Dialog, Effect, Request,
        play::{PlayAction, Start},
        puzzles::PuzzlesAction,
    },
    app::{Action, App},
    board::Gesture,
    question::Input,
    shell::ShellAction,
};

use crate::common::{board, driver::*};

fn opened(link: &str) -> App {
    let mut app = open(link);
    app.take_effects();
    app
}

fn noises(app: &mut App) -> Vec<&'static str> {
    let noise = |effect| if let Effect::Sound(noise) = effect { Some(noise) } else { None };
    app.take_effects().into_iter().filter_map(noise).collect()
}

#[test]
fn a_move_is_saved_once_and_told_after_all_else() {
    let mut app = opened("board=row-4&opponent=human&seed=s");
    app.play_written("2-3").unwrap();
    let name = |effect: &Effect| match effect {
        Effect::Event(event) => event.name().into(),
        other => format!("{other:?}").split(['(', ' ']).next().unwrap().to_owned(),
    };
    let names: Vec<String> = app.take_effects().iter().map(name).collect();
    assert_eq!(
        names,
        ["Save", "Focus", "Address", "Timer", "kayles-move", "kayles-change", "kayles-end"]
    );
}

#[test]
fn a_move_knocks_and_a_won_puzzle_chimes_only_with_sound_on() {
    for (sound, of_move, of_win) in
        [("off", &[][..], &[][..]), ("on", &["knock"], &["knock", "chime"])]
    {
        let mut app = opened(&format!("opponent=human&sound={sound}"));
        app.play_written("1-2").unwrap();
        assert_eq!(noises(&mut app), of_move);
        act(&mut app, PlayAction::Undo);
        assert_eq!(noises(&mut app), [""; 0]);

        let mut app = opened(&format!("puzzle=4&sound={sound}"));
        let winning = board("ooooxxxxx").read_move("2-3", Default::default()).unwrap();
        app.update(Action::Puzzles(PuzzlesAction::Input(Input::Board(Gesture::Play(winning)))));
        assert_eq!(noises(&mut app), of_win);
    }
}

#[test]
fn feedback_comes_into_view_and_a_new_screen_begins_at_its_top() {
    let moves = |app: &mut App| {
        let mut effects = app.take_effects();
        effects.retain(|it| {
            matches!(it, Effect::ScrollToTop | Effect::ScrollToFeedback | Effect::Focus { .. })
        });
        effects
    };
    let new_screen = [Effect::ScrollToTop, Effect::Focus { is_new_screen: true, closed: None }];
    let mut app = opened("kind=outcome&seed=a");
    solve(&mut app);
    assert_eq!(
        moves(&mut app),
        [Effect::ScrollToFeedback, Effect::Focus { is_new_screen: false, closed: None }]
    );
    go_on(&mut app);
    assert_eq!(moves(&mut app), new_screen);
    ask(&mut app, Request::Open(Dialog::About));
    assert_eq!(moves(&mut app), new_screen);
    assert_eq!(moves(&mut app), [Effect::Focus { is_new_screen: false, closed: None }]);
}

#[test]
fn the_focus_goes_back_to_whatever_opened_a_cover_unless_a_new_game_has_begun() {
    let closed = |app: &mut App| {
        app.take_effects().into_iter().find_map(|it| match it {
            Effect::Focus { closed, .. } => closed,
            _ => None,
        })
    };
    let mut app = opened("board=row-4&moves=1-2,3-4");
    for (opening, name) in [
        (Action::Shell(ShellAction::ShowMenu(true)), "menu"),
        (Action::Shell(Request::Open(Dialog::About).into()), "about"),
        (Action::Play(PlayAction::OpenNewGame), "new-game"),
        (Action::Play(PlayAction::RetrySlips), "retry"),
    ] {
        app.update(opening);
        assert_eq!(closed(&mut app), None);
        ask(&mut app, Request::Close);
        assert_eq!(closed(&mut app).as_deref(), Some(name));
    }
    act(&mut app, PlayAction::OpenNewGame);
    app.take_effects();
    act(&mut app, Start::NewDeal);
    assert_eq!(closed(&mut app), None);
}
