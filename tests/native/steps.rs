//! How a lesson goes: wrong answers, going back, and the three deals.

use crate::common::driver::*;
use dawsons_kayles::model::{
    activity::learn::{LearnAction, LearnScreen},
    app::{Action, App, Content},
    question::{Answer, Input, Picture, RowValues, RunAction, Verdict},
    settings::{Choice, Lesson},
    store::{Entry, Write},
};
use strum::VariantArray;

fn onward(app: &mut App) {
    let Content::Learn(LearnScreen::Step { onward, .. }) = app.screen().content else {
        panic!("no step")
    };
    app.update(Action::Learn(onward.unwrap().action));
}

fn go_back(app: &mut App) {
    app.update(Action::Learn(LearnAction::Run(RunAction::Back)));
}

/// Every lesson, opened at every step.
fn every_step() -> impl Iterator<Item = App> {
    Lesson::VARIANTS.iter().flat_map(|lesson| {
        let first = open(&format!("lesson={}", lesson.name()));
        let count = first.question().unwrap().out_of;
        let next = |app: &App| {
            let mut app = app.clone();
            pass(&mut app, 1);
            Some(app)
        };
        std::iter::successors(Some(first), next).take(count)
    })
}

#[test]
fn pressing_the_other_button_never_passes_a_step() {
    let mut count = 0;
    for mut app in every_step().filter(|app| question_screen(app).choices.len() == 2) {
        let (number, mut outcomes) = (app.question().unwrap().number, Vec::new());
        for _ in 0..8 {
            let (asked, choices) = (app.question().unwrap(), question_screen(&app).choices);
            assert!(slip(&mut app));
            choices.iter().for_each(|choice| give(&mut app, choice.action));
            assert_eq!(app.question().unwrap().verdict, Some(Verdict::Wrong));
            onward(&mut app);
            let fresh = app.question().unwrap();
            assert_eq!((fresh.number, fresh.verdict), (number, None));
            assert_eq!(question_screen(&app).choices, choices);
            assert_ne!(fresh.board, asked.board);
            let mut probe = app.clone();
            give(&mut probe, choices[0].action);
            outcomes.push(probe.question().unwrap().verdict == Some(Verdict::Wrong));
        }
        assert!(outcomes.contains(&true) && outcomes.contains(&false));
        solve(&mut app);
        count += 1;
    }
    assert!(count >= 17, "{count}");
}

#[test]
fn the_fresh_question_after_a_slip_cannot_be_foretold() {
    let answers = (0..20).map(|seed| {
        let mut app = open(&format!("lesson=sums&seed={seed}"));
        slip(&mut app);
        onward(&mut app);
        let first = question_screen(&app).choices[0].action;
        give(&mut app, first);
        app.question().unwrap().verdict == Some(Verdict::Right)
    });
    assert!((4..=16).contains(&answers.filter(|&is_first| is_first).count()));
}

#[test]
fn feedback_names_the_particular_mistake() {
    let said = |app: &App| english(&question_screen(app).feedback.unwrap().reason);
    let mut app = open("lesson=small-rows");
    pass(&mut app, 2);
    assert!(slip(&mut app));
    assert_eq!(
        said(&app),
        "Taking 1 and 2 leaves a row of 2. The other player can then win by taking 3 and 4."
    );
    go_on(&mut app);
    assert_eq!(app.question().unwrap().number, 3, "a lesson waits for the right answer");

    for (query, behind, reached, too_large) in [
        ("lesson=mex", 0, "A move dropped into box 0", "so is an earlier one"),
        ("lesson=nim-sum", 1, "leads to a board worth 0", "a smaller number"),
    ] {
        let mut app = open(query);
        pass(&mut app, behind);
        assert!(slip(&mut app));
        assert!(said(&app).contains(reached), "{}", said(&app));
        give(&mut app, Answer::Number(4));
        assert!(said(&app).contains(too_large), "{}", said(&app));
    }

    let mut app = open("lesson=p-and-n");
    assert!(slip(&mut app));
    assert!(said(&app).starts_with("With no move left"));
}

#[test]
fn twins_beside_a_covered_row_can_be_crossed_out() {
    let pieces = |app: &App| match question_screen(app).picture {
        Picture::Pieces(pieces) => pieces,
        other => panic!("{other:?}"),
    };
    let mut app = open("lesson=find-the-move");
    pass(&mut app, 4);
    let before = pieces(&app);
    assert!(before.can_cross && before.rows[0].is_aside);
    give(&mut app, Answer::Piece(0, 4));
    assert_eq!(pieces(&app), before, "the covered row takes no part");

    let mut hasty = app.clone();
    give(&mut hasty, Answer::Piece(1, 1));
    give(&mut hasty, Answer::Number(1));
    assert_eq!(hasty.question().unwrap().verdict, Some(Verdict::Right), "crossing out is optional");
    assert_eq!(pieces(&hasty), before.worked(), "no piece stays picked");

    give(&mut app, Answer::Piece(1, 2));
    give(&mut app, Answer::Piece(2, 2));
    assert!(!pieces(&app).has_twins());
    assert_eq!(app.question().unwrap().verdict, None);
    give(&mut app, Answer::Number(1));
    assert_eq!(app.question().unwrap().verdict, Some(Verdict::Right));
}

#[test]
fn a_wrong_answer_changes_the_picture() {
    let mut count = 0;
    for mut app in every_step() {
        input(&mut app, Input::LetComputerStart);
        wait(&mut app);
        let before = question_screen(&app).picture;
        if slip(&mut app) {
            assert_ne!(question_screen(&app).picture, before, "{:?}", app.question());
            count += 1;
        }
    }
    assert!(count >= 50, "{count}");
}

#[test]
fn no_step_marks_or_previews_a_winning_move() {
    for app in every_step() {
        if let Picture::Board(board, _) = question_screen(&app).picture {
            assert!(board.scene.stars.is_empty());
        }
    }
}

#[test]
fn going_back_loses_nothing_and_gives_no_second_guess() {
    let (mut browser, mut app) = (Browser::default(), open("lesson=sums"));
    pass(&mut app, 2);
    let failed = app.question().unwrap().board;
    slip(&mut app);
    go_back(&mut app);
    go_back(&mut app);
    let mut app = browser.reload(&mut app);
    assert_eq!((app.question().unwrap().number, question_screen(&app).can_go_back), (1, false));
    onward(&mut app);
    onward(&mut app);
    assert!(app.question().is_some_and(|it| it.number == 3 && it.board != failed));
}

#[test]
fn the_strip_grows_as_the_pupil_builds_it() {
    let length = |app: &App| match question_screen(app).row_values {
        Some(RowValues::Shown(values)) => values.len(),
        other => panic!("no strip: {other:?}"),
    };
    let mut app = open("lesson=mex");
    assert_eq!(length(&app), 1);
    give(&mut app, Answer::Number(1));
    assert_eq!(app.question().unwrap().verdict, None, "the boxes are not filled yet");
    assert!(english(&question_screen(&app).note.unwrap()).contains("1 more kind of move"));
    solve(&mut app);
    assert_eq!(length(&app), 2);
    assert_eq!(length(&open("lesson=ring")), 10);
}

#[test]
fn the_last_lesson_takes_three_fresh_deals_in_a_row() {
    let is_passed = |app: &mut App| {
        app.take_writes().contains(&Write::Remember(Entry::Finished(Lesson::Challenge)))
    };
    let mut app = open("lesson=challenge&seed=class");
    let first = app.question().unwrap().board;
    pass(&mut app, 2);
    assert!(slip(&mut app));
    for attempt in [RunAction::Input(Input::TakeBack), RunAction::Back, RunAction::Next] {
        app.update(in_run(&app, attempt));
        assert!(
            app.question().is_some_and(|it| it.number == 3 && it.verdict == Some(Verdict::Wrong))
        );
    }
    onward(&mut app);
    assert!(app.question().is_some_and(|it| it.number == 1 && it.board != first));
    pass(&mut app, 2);
    assert!(!is_passed(&mut app));
    solve(&mut app);
    assert!(is_passed(&mut app));
}

#[test]
fn a_teachers_link_deals_the_same_boards_whatever_was_begun_before() {
    let (mut browser, mut earlier) = (Browser::default(), open("lesson=challenge"));
    pass(&mut earlier, 1);
    browser.save(&mut earlier);
    assert_eq!(browser.open("lesson=challenge").question().unwrap().number, 2);
    let link = "lesson=challenge&seed=class";
    assert_eq!(browser.open(link).question(), open(link).question());
}
