//! From a first visit to a first win, and what brings a player back.

use crate::common::driver::*;
use dawsons_kayles::{
    engine::{Outcome, Rules, analyze},
    model::{
        activity::{
            Effect, Request,
            play::{PlayAction, PlayScreen, Start},
            puzzles::{Overview, PuzzlesScreen},
        },
        app::{App, Content},
        settings::{Query, Setting, Value, View},
        shell::{Header, Surroundings},
    },
};

/// Plays winning moves to the end.
fn win(app: &mut App) {
    while app.state().winner.is_none() {
        let mv = analyze(&app.game().board(), Rules::default()).unwrap().winning_moves[0];
        play(app, &mv.to_string());
    }
}

fn take_next_step(app: &mut App) -> String {
    let offer = game_screen(app).result.unwrap().next_step.unwrap();
    act(app, offer.action);
    english(&offer.label)
}

#[test]
fn only_the_bare_page_opens_on_a_ring_of_11() {
    for link in ["", "lang=es", "theme=dark", "view=puzzles"] {
        assert_eq!(
            (open(link).state().board.as_str(), open(link).state().opponent),
            ("ring-11", "perfect"),
            "{link}"
        );
    }
    for link in [
        "seed=a",
        "opponent=easy",
        "first=you",
        "game=kayles",
        "ending=normal",
        "moves=1-2",
        "controls=minimal",
        "table=graph",
        "analysis=locked",
    ] {
        assert_eq!(open(link).state().board, "ring-17", "{link}");
    }
    assert_eq!(
        App::new(Query::parse("controls=full"), Surroundings::default()).state().board,
        "ring-17"
    );
}

#[test]
fn each_win_offers_the_next_ring_that_the_starter_can_win_and_a_later_visit_opens_there() {
    let mut browser = Browser::default();
    let mut app = browser.open("");
    // Two more than the rows worth 0, from Guy and Smith's values.
    for size in [17, 23, 27, 31, 37, 41, 45, 57] {
        win(&mut app);
        assert!(game_screen(&app).board.middle.unwrap().celebrates);
        assert_eq!(take_next_step(&mut app), format!("Now try a ring of {size}"));
        assert_eq!(analyze(&app.game().board(), Rules::default()).unwrap().outcome, Outcome::N);
        browser.save(&mut app);
        assert_eq!(browser.open("").state().board, format!("ring-{size}"));
        let rings = game_screen(&browser.open("")).rings.unwrap().rings;
        assert!(
            rings
                .iter()
                .all(|it| it.is_won == (it.size < size) && it.is_current == (it.size == size))
        );
    }
    assert_eq!(browser.open("seed=a").state().board, "ring-17");
    assert!(browser.items[0].text().starts_with("version 1\nring:11=won\nring:17=won"));
}

#[test]
fn a_ring_counts_only_if_it_is_won_here_against_the_perfect_opponent() {
    let mut browser = Browser::default();
    browser.save(&mut open("board=11&moves=1-2,3-4,6-7,8-9,10-11"));
    let mut app = open("board=11&opponent=easy&moves=1-2,3-4,6-7,8-9");
    choose(&mut app, Setting::Opponent, "perfect");
    win(&mut app);
    browser.save(&mut app);
    let mut app = open("board=11&opponent=easy");
    win(&mut app);
    browser.save(&mut app);
    assert_eq!(browser.open("").state().board, "ring-11");
}

#[test]
fn the_rings_give_no_answer_away() {
    assert!(game_screen(&open("board=11")).rings.is_some());
    for link in [
        "board=17",
        "board=11&analysis=locked",
        "board=11&ending=misere",
        "board=11&opponent=human",
    ] {
        assert_eq!(game_screen(&open(link)).rings, None, "{link}");
    }
}

#[test]
fn a_loss_offers_the_move_that_lost_it_and_says_nothing_idle() {
    let mut app = open("board=11&moves=1-2,4-5,6-7,9-10");
    let screen = game_screen(&app);
    assert!(!screen.board.middle.unwrap().celebrates);
    assert_eq!(screen.result.unwrap().summary, None);
    assert_eq!(take_next_step(&mut app), "Try again from the move that lost it");
    assert!(app.question().is_some());
}

#[test]
fn new_game_begins_only_when_a_board_is_chosen() {
    let mut app = open("board=deal-20&seed=a&first=computer");
    let dealt = app.state().board;
    act(&mut app, PlayAction::OpenNewGame);
    choose(&mut app, Setting::Opponent, "easy");
    choose(&mut app, Setting::First, "computer");
    assert_eq!(app.alarm(), None);
    let Content::Play(PlayScreen::NewGame(screen)) = app.screen().content else { panic!("closed") };
    let labels: Vec<_> = screen.boards.iter().map(|(offer, _)| english(&offer.label)).collect();
    assert_eq!(labels, ["Same board", "Full circle", "Ring of 11", "Fresh deal"]);
    for ((offer, _), is_same) in screen.boards.into_iter().zip([true, false, false, false]) {
        let mut app = app.clone();
        act(&mut app, offer.action);
        let state = app.state();
        assert_eq!(
            (state.board == dealt, state.first, state.opponent),
            (is_same, "computer", "easy")
        );
        assert!(app.alarm().is_some());
    }
    ask(&mut app, Request::Close);
    act(&mut app, PlayAction::OpenNewGame);
    act(&mut app, Start::NewRing);
    assert_eq!(app.state().first, "you");
}

#[test]
fn two_friends_play_a_whole_game_by_links() {
    let page = "share-url=https://example.org/";
    let mut app = open(&format!("board=row-6&opponent=human&analysis=on&{page}"));
    for (mv, took, turn) in [("1-2", "1 and 2", 2), ("3-4", "3 and 4", 1)] {
        play(&mut app, mv);
        let said = english(&share_dialog(&mut app).subject);
        assert_eq!(
            said,
            format!("This link shows the move on {took}, and that it is Player {turn}’s turn.")
        );
        app = open_with(
            &format!("{}&{page}", shared_link(&mut app)),
            Some("version 1\nopponent=easy"),
        );
        let screen = game_screen(&app);
        let status = screen.board.middle.unwrap().status;
        assert_eq!(english(&status.headline), format!("Your move, Player {turn}"));
        assert_eq!(english(&status.detail), format!("Player {} took {took}", 3 - turn));
        assert_eq!((screen.analysis, screen.board_button), (None, None));
    }
    play(&mut app, "5-6");
    assert_eq!(take_next_step(&mut app), "Send this move");
    assert_eq!(open(&shared_link(&mut app)).state().winner, Some("first"));
}

#[test]
fn a_game_with_a_friend_does_not_take_over_the_bare_page() {
    let (mut browser, mut app) = (Browser::default(), open(""));
    choose(&mut app, Setting::Opponent, "human");
    browser.save(&mut app);
    assert_eq!((app.state().opponent, browser.open("").state().opponent), ("human", "perfect"));
}

fn overview(app: &App) -> Overview {
    let Content::Puzzles(PuzzlesScreen::Ladder(overview)) = app.screen().content else {
        panic!("no ladder")
    };
    *overview
}

#[test]
fn puzzles_opens_on_where_the_player_got_to_and_the_last_seven_days() {
    let stored = "version 1\npuzzle:1=3\npuzzle:31=1\npuzzle:30=2\npuzzle:2027-01-27=2";
    let shown = overview(&open_with("view=puzzles", Some(stored)));
    assert_eq!(shown.go_on.unwrap().rung.number(), 32);
    let days: Vec<_> = shown
        .week
        .iter()
        .map(|it| format!("{} {} {}", english(&it.label), it.name.write(), it.is_won))
        .collect();
    assert_eq!(
        [&days[0], &days[4], &days[6]],
        ["Sat 2027-01-23 false", "Wed 2027-01-27 true", "Today today false"]
    );
    assert_eq!(overview(&open("view=puzzles")).go_on.unwrap().rung.number(), 1);
}

#[test]
fn leaving_a_puzzle_comes_to_its_place_on_the_ladder() {
    let mut app = open("puzzle=50");
    app.take_effects();
    choose(&mut app, Setting::Puzzle, "");
    let effects = app.take_effects();
    assert!(effects.contains(&Effect::ScrollToCurrent) && !effects.contains(&Effect::ScrollToTop));
    assert!(overview(&app).chapters[6].puzzles[1].is_current);
}

#[test]
fn a_blank_chart_is_under_teach_and_rings_are_under_rows() {
    let open_tab = |app: &App| {
        let Header::Full(header) = app.screen().header else { panic!("no header") };
        header.tabs.iter().find(|it| it.is_open).unwrap().view
    };
    assert_eq!(open_tab(&open("table=rings")), View::Explore);
    for link in ["table=blank", "view=table&table=blank-values"] {
        let mut app = open(link);
        assert_eq!(open_tab(&app), View::Teach);
        ask(&mut app, Request::Show(View::Explore));
        assert_eq!((open_tab(&app), app.address().text(Setting::Table)), (View::Explore, None));
    }
}
