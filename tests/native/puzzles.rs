//! The ladder and the daily puzzles: their boards, their stars and their links.

use crate::common::{brute::Brute, chance::chance, driver::*, *};
use dawsons_kayles::{
    engine::{Board, Outcome, Rules},
    model::{
        activity::{
            Request,
            puzzles::{Centre, Puzzle, PuzzleScreen, PuzzlesAction, PuzzlesScreen},
        },
        app::{Action, App, Content},
        board::{Gesture, targets},
        question::{Answer, Input, Step},
        settings::{Chapter, Choice, First, Rung, Setting, Value, date},
        shell::ShellAction,
    },
};
use strum::VariantArray;

fn asked(rung: Rung) -> Step {
    Puzzle::Rung(rung).step().unwrap()
}

fn rungs() -> impl Iterator<Item = Rung> {
    Chapter::VARIANTS.iter().flat_map(|chapter| chapter.rungs())
}

fn days() -> impl Iterator<Item = Puzzle> {
    std::iter::successors(date(2026, 12, 28), |day| day.next_day()).map(Puzzle::Day)
}

fn screen(app: &App) -> PuzzleScreen {
    match app.screen().content {
        Content::Puzzles(PuzzlesScreen::Puzzle(screen)) => *screen,
        other => panic!("not a puzzle: {other:?}"),
    }
}

/// Makes a winning move, or a losing one where there is one, and waits for the reply.
fn make_move(app: &mut App, wins: bool) {
    let report = app.question().unwrap();
    let rules = Rules::new(Value::read(&report.game).unwrap(), Value::read(report.ending).unwrap());
    let now = board(&report.current);
    let (winning, all) = (judged(&now, rules).winning_moves, targets(&now, rules));
    let (spot, _) = all.iter().find(|(_, mv)| winning.contains(mv) == wins).unwrap_or(&all[0]);
    input(app, Input::Board(Gesture::Choose(*spot)));
    wait(app);
}

fn play_out(app: &mut App, wins: bool) -> Centre {
    while screen(app).centre == Centre::Nothing {
        make_move(app, wins);
    }
    screen(app).centre
}

fn stars_won(app: &mut App) -> usize {
    let Centre::Won(win) = play_out(app, true) else { panic!("not won") };
    win.stars
}

#[test]
fn the_boards_never_change() {
    let line = |puzzle: Puzzle| {
        let Step { board, rules, .. } = puzzle.step().unwrap();
        format!(
            "{}\t{}\t{}\t{board}\n",
            puzzle.name().write(),
            &rules.game.write(),
            rules.ending.name()
        )
    };
    let now: String =
        rungs().map(Puzzle::Rung).chain(days().step_by(131).take(28)).map(line).collect();
    assert_eq!(now, include_str!("../release/puzzles.tsv"));
}

#[test]
fn the_chance_of_a_random_win_falls_along_each_chapter() {
    for (index, chapter) in Chapter::VARIANTS.iter().enumerate() {
        let chances: Vec<f64> =
            chapter.rungs().map(asked).map(|it| chance(&it.board, it.rules)).collect();
        assert!(
            chances.is_sorted_by(|a, b| a > b) && chances[Chapter::LENGTH - 1] > 0.0,
            "{chances:?}"
        );
        assert!(index < 2 || chances[0] < 0.1, "{chances:?}");
    }
    assert_eq!(chance(&board("row-4"), Rules::default()), 1.0 / 3.0);
}

#[test]
fn brute_force_can_win_every_puzzle_that_it_can_reach() {
    let small = rungs().map(asked).filter(|it| it.board.size() <= 22 && !it.board.is_ring());
    let mut count = 0;
    for Step { board, rules, .. } in small {
        let mut brute = Brute::new(board.size(), &rules.game.write(), rules.ending.name());
        assert!(brute.mover_wins(&board.to_string()), "{board}");
        count += 1;
    }
    assert!(count >= 35, "{count}");
}

#[test]
fn ten_years_of_days_can_all_be_won() {
    let values = published_values();
    for day in days().take(3653) {
        let rows = day.step().unwrap().board.rows();
        assert_ne!(rows.iter().fold(0, |sum, row| sum ^ values[row.length]), 0, "{day:?}");
    }
}

#[test]
fn the_days_get_harder_from_monday_to_sunday() {
    let boards: Vec<Board> = days().take(7 * 20).map(|day| day.step().unwrap().board).collect();
    for week in boards.chunks(7) {
        assert!(
            week.iter().map(|it| it.to_string().matches('o').count()).is_sorted_by(|a, b| a < b)
        );
    }
    let difficulty = |weekday| -> f64 {
        let first_weeks = boards.iter().skip(weekday).step_by(7).take(6);
        first_weeks.map(|board| -chance(board, Rules::default()).ln()).sum()
    };
    assert!((0..7).map(difficulty).is_sorted());
}

#[test]
fn stars_tell_how_it_was_won() {
    assert_eq!(stars_won(&mut open("puzzle=6")), 3);

    let mut app = open("puzzle=6");
    assert_eq!(play_out(&mut app, false), Centre::GoBack);
    input(&mut app, Input::TakeBack);
    assert_eq!(stars_won(&mut app), 2);

    let mut app = open("puzzle=6");
    input(&mut app, Input::Hint);
    let mut reloaded = Browser::default().reload(&mut app);
    assert_eq!(stars_won(&mut reloaded), 1);
}

#[test]
fn going_back_returns_to_where_the_win_was_lost() {
    let mut app = open("puzzle=8");
    make_move(&mut app, true);
    let before_the_slip = app.question().unwrap().current;
    make_move(&mut app, false);
    assert_eq!(play_out(&mut app, false), Centre::GoBack);
    input(&mut app, Input::TakeBack);
    assert_eq!(app.question().unwrap().current, before_the_slip);
}

#[test]
fn the_wrong_side_of_a_ring_is_played_out_too() {
    let mut app = open("puzzle=42");
    assert_eq!(judged(&board("12"), Rules::default()).outcome, Outcome::P);
    give(&mut app, Answer::Side(First::You));
    assert_eq!(play_out(&mut app, true), Centre::GoBack);
    input(&mut app, Input::TakeBack);
    give(&mut app, Answer::Side(First::Computer));
    wait(&mut app);
    assert_eq!(stars_won(&mut app), 2);
    assert!(english(&screen(&app).words).contains("you let the computer start"));
}

#[test]
fn the_best_stars_are_kept_with_the_lessons() {
    let (mut browser, mut app) = (Browser::default(), open("puzzle=1"));
    stars_won(&mut app);
    app.update(Action::Puzzles(PuzzlesAction::Replay));
    input(&mut app, Input::Hint);
    assert_eq!(stars_won(&mut app), 1);
    browser.save(&mut app);
    assert_eq!(browser.items[0].text(), "version 1\npuzzle:1=3");
    let Content::Puzzles(PuzzlesScreen::Ladder(ladder)) =
        browser.open("view=puzzles").screen().content
    else {
        panic!("no ladder")
    };
    assert_eq!(ladder.go_on.unwrap().rung.number(), 2);
}

#[test]
fn a_win_names_what_the_first_move_left() {
    for (puzzle, words) in [
        (1, "Your move left the computer nothing to knock down."),
        (2, "Your first move left a row of 5, which always takes two moves: theirs, then yours."),
        (6, "Your first move left two equal rows, so you could copy."),
    ] {
        let mut app = open(&format!("puzzle={puzzle}"));
        stars_won(&mut app);
        assert_eq!(english(&screen(&app).words), words);
    }
}

#[test]
fn today_is_read_as_people_write_it() {
    let app = open("puzzle=today");
    for written in ["2027-01-29", "2027-1-29", "2027/01/29", "2027–01–29", " TODAY.", "2027-01-29)"]
    {
        assert_eq!(open(&format!("puzzle={written}")).question(), app.question(), "{written}");
    }
}

fn go_to_day(app: &mut App, day: usize) {
    app.update(Action::Shell(ShellAction::Today(date(2027, 1, day))));
}

#[test]
fn a_bookmark_of_today_follows_the_calendar_and_a_shared_link_does_not() {
    let mut app = open("puzzle=today&share-url=https://example.org/");
    assert_eq!(app.address().text(Setting::Puzzle), Some("today"));
    go_to_day(&mut app, 30);
    assert_eq!(app.question(), open("puzzle=2027-01-30").question());
    assert_eq!(shared_link(&mut app), "https://example.org/?view=puzzles&puzzle=2027-01-30");
}

#[test]
fn midnight_takes_no_game_away() {
    let mut app = open("puzzle=today");
    make_move(&mut app, true);
    let under_way = app.question();
    go_to_day(&mut app, 30);
    assert_eq!(app.question(), under_way);
    let Centre::Won(win) = play_out(&mut app, true) else { panic!("not won") };
    assert!(english(&win.result.unwrap()).contains("2027-01-29"));
    ask(&mut app, Request::set(Setting::Puzzle, win.next));
    assert_eq!(app.question(), open("puzzle=2027-01-30").question());
}

#[test]
fn a_replay_is_no_first_try_and_lowers_no_days_stars() {
    let said = |app: &App| english(&screen(app).board.middle.unwrap().status.detail);
    let mut app = open("puzzle=6");
    input(&mut app, Input::Hint);
    stars_won(&mut app);
    app.update(Action::Puzzles(PuzzlesAction::Replay));
    stars_won(&mut app);
    assert_eq!(said(&app), "Three stars: no hints or retries this time");

    let mut app = open("puzzle=today");
    let first = play_out(&mut app, true);
    assert_eq!(said(&app), "Three stars: first try, no hints");
    app.update(Action::Puzzles(PuzzlesAction::Replay));
    input(&mut app, Input::Hint);
    assert_eq!(play_out(&mut app, true), first);
    assert_eq!(said(&app), "You keep the stars of your earlier win");
}

#[test]
fn an_unknown_puzzle_opens_the_ladder_and_names_the_cause() {
    for (written, cause) in [
        ("0", "There is no puzzle 0: the ladder goes from 1 to 64."),
        ("65", "There is no puzzle 65"),
        ("99999999999999999999999", "There is no puzzle"),
        ("2027-02-29", "The calendar has no day 2027-02-29."),
        ("2027-13-01", "The calendar has no day"),
        (
            "01/02/2027",
            "is not a puzzle. Write a number from 1 to 64, today, or a date like 2027-01-31.",
        ),
        ("tomorrow", "“tomorrow” is not a puzzle."),
    ] {
        let app = open(&format!("puzzle={written}"));
        assert!(matches!(app.screen().content, Content::Puzzles(PuzzlesScreen::Ladder(_))));
        assert!(problems(&app)[0].contains(cause), "{:?}", problems(&app));
    }
}

#[test]
fn a_locked_puzzle_has_no_hints() {
    let mut app = open("puzzle=6&analysis=locked");
    input(&mut app, Input::Hint);
    assert_eq!((screen(&app).can_hint, stars_won(&mut app)), (None, 3));
}

#[test]
fn a_hint_that_only_says_to_go_back_costs_no_star() {
    let mut app = open("puzzle=8");
    make_move(&mut app, false);
    input(&mut app, Input::Hint);
    assert_eq!(screen(&app).centre, Centre::GoBack);
    input(&mut app, Input::TakeBack);
    assert_eq!(stars_won(&mut app), 2);
}
