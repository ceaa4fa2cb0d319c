//! Every claim in the lessons, quoted and then checked against the engine.

mod common;

use common::{driver::*, *};
use dawsons_kayles::{
    engine::{Outcome::*, *},
    model::{
        activity::learn::steps,
        app::App,
        board::{Gesture, Spot},
        question::{Answer, BoardUse, Input, Step},
        settings::{First, Lesson},
    },
};
use strum::VariantArray;

/// All that a step says, before and after.
fn words(step: &Step) -> String {
    english(&step.say.clone().then(step.then.clone()))
}

fn outcome(text: &str) -> Outcome {
    judged(&board(text), Rules::default()).outcome
}

fn misere_outcome(text: &str) -> Outcome {
    judged(&board(text), misere(Game::DawsonsKayles)).outcome
}

fn worth(text: &str) -> u32 {
    judged(&board(text), Rules::default()).grundy.unwrap().0
}

fn after(text: &str, mv: &str) -> String {
    let (board, rules) = (board(text), Rules::default());
    board.play(board.read_move(mv, rules).unwrap(), rules).unwrap().to_string()
}

fn options(text: &str) -> Vec<String> {
    board(text).moves(Rules::default()).iter().map(|mv| after(text, &mv.to_string())).collect()
}

fn lengths(text: &str) -> Vec<usize> {
    board(text).rows().iter().map(|row| row.length).collect()
}

fn values_left(text: &str) -> Vec<u32> {
    let mut values: Vec<_> = options(text).iter().map(|option| worth(option)).collect();
    values.sort();
    values.dedup();
    values
}

fn game_lengths(text: &str) -> Vec<usize> {
    let rest: Vec<_> = options(text)
        .iter()
        .flat_map(|option| game_lengths(option))
        .map(|moves| moves + 1)
        .collect();
    if rest.is_empty() { vec![0] } else { rest }
}

#[test]
fn every_claim_is_made_and_is_true() {
    let row = |n: usize| format!("row-{n}");
    let small_sums = || (1..40).flat_map(|a| (1..40).map(move |b| (a, b)));
    #[rustfmt::skip]
    let claims = [
        (Lesson::Rules, "A skittle is still standing", game_lengths("ring-7").iter().all(|&moves| moves == 3)),
        (Lesson::Rules, "Skittle 6 can never fall", options("oxooxoxo").iter().all(|left| board(left).stands(6))),
        (Lesson::Rules, "Six skittles stood here, but only the row of 4", lengths("ooooxoxox") == [4, 1, 1]),
        (Lesson::SmallRows, "a player with no move has lost", outcome("row-1") == P),
        (Lesson::SmallRows, "A row of 2 is the same: one move ends", game_lengths("row-2") == [1] && game_lengths("row-3") == [1, 1]),
        (Lesson::SmallRows, "an end pair would have left a row of 2", lengths(&after("row-4", "1-2")) == [2]),
        (Lesson::SmallRows, "a row of 5 is a trap", outcome("row-5") == P),
        (Lesson::SmallRows, "by handing over a trap", options("row-7").iter().any(|left| lengths(left) == [5])),
        (Lesson::PAndN, "one P just below the row of 6: rows of 2 and 2", options("row-6").iter().all(|left| (outcome(left) == P) == (lengths(left) == [2, 2]))),
        (Lesson::PAndN, "One move to a P-position is enough", outcome("row-8") == N && lengths(&after("row-8", "2-3")) == [1, 5]),
        (Lesson::Mirror, "two equal rows are always a P-position", (1..100).all(|n| outcome(&format!("{n}+{n}")) == P)),
        (Lesson::Mirror, "the middle pair leaves two equal rows", lengths(&after("row-10", "5-6")) == [4, 4]),
        (Lesson::Mirror, "any larger even number is an N-position", (1..100).all(|n| outcome(&row(2 * n)) == N)),
        (Lesson::Sums, "A row of 5 is P, and a row of 4 is N", (outcome("row-5"), outcome("row-4")) == (P, N)),
        (Lesson::Sums, "Adding a P-position changes nothing", small_sums().all(|(a, b)| outcome(&row(a)) == N || outcome(&format!("{a}+{b}")) == outcome(&row(b)))),
        (Lesson::Sums, "Here N and N made P", ["row-2", "row-3", "2+3"].map(outcome) == [N, N, P]),
        (Lesson::Sums, "This time N and N made N", ["row-2", "row-4", "2+4"].map(outcome) == [N, N, N]),
        (Lesson::Mex, "so a row of 2 or 3 is worth 1", values_left("row-2") == [0] && values_left("row-3") == [0]),
        (Lesson::Mex, "A row with no move is worth 0", worth("row-1") == 0),
        (Lesson::Mex, "A row of 5 is a P-position", worth("row-5") == 0 && outcome("row-5") == P),
        (Lesson::Mex, "leaves 2 and 2", lengths(&after("row-6", "3-4")) == [2, 2] && worth("2+2") == 0),
        (Lesson::Mex, "both worth 1, so they cancel", worth("row-2") == 1 && worth("2+3") == 0),
        (Lesson::Mex, "worth 2, so it does not cancel them", worth("2+4") != 0 && worth("3+4") != 0),
        (Lesson::NimSum, "worth 1, 2 and 3. No two are equal, yet you can win by going second", outcome("2+4+6") == P),
        (Lesson::NimSum, "row A has a 2 and a 1, and row B has a 1", ["row-6", "row-3"].map(worth) == [3, 1]),
        (Lesson::NimSum, "The 2 in row B has no twin", worth("7+6") == 2 && worth("row-6") & 2 == 2),
        (Lesson::NimSum, "It is not 0, so this is an N-position", worth("14+6+4") == 5),
        (Lesson::Ring, "Each leaves one row, two skittles shorter", (3..40).all(|n| options(&n.to_string()).iter().all(|left| lengths(left) == [n - 2]))),
        (Lesson::Ring, "only when that row is worth 0", (3..=200).all(|n| (outcome(&n.to_string()) == N) == (worth(&row(n - 2)) == 0))),
        (Lesson::Ring, "loses 166 of the 199 rings", (2..=200).filter(|n| outcome(&n.to_string()) == P).count() == 166),
        (Lesson::Misere, "The move that used to lose now wins", outcome(&after("row-4", "1-2")) == N && misere_outcome(&after("row-4", "1-2")) == P),
        (Lesson::Misere, "a nim-sum of 0, but an N-position", worth("2+2") == 0 && misere_outcome("2+2") == N),
        (Lesson::Misere, "one is N while the other is P", worth("4+4") == 0 && misere_outcome("4+4") == P),
    ];
    for (lesson, quote, holds) in claims {
        assert!(
            steps(lesson, "").unwrap().iter().any(|step| words(step).contains(quote)),
            "not said: {quote}"
        );
        assert!(holds, "not true: {quote}");
    }
}

#[test]
fn every_step_is_there_and_can_be_done() {
    for (&lesson, length) in Lesson::VARIANTS.iter().zip([3, 5, 3, 3, 3, 3, 4, 3, 2, 3]) {
        for seed in 0..50 {
            let steps = steps(lesson, &seed.to_string()).unwrap();
            assert_eq!(steps.len(), length);
            for step in steps {
                let outcome = judged(&step.question.board, step.question.rules).outcome;
                match step.question.kind.board_use() {
                    BoardUse::OneMove | BoardUse::Game(First::You) => {
                        assert_eq!(outcome, N, "{step:?}")
                    }
                    BoardUse::Game(First::Computer) => assert_eq!(outcome, P, "{step:?}"),
                    BoardUse::TryingOut => {}
                }
                // A sentence that Fluent cannot fill in comes out empty.
                assert!(english(&step.say).len() > 20 && english(&step.then.unwrap()).len() > 20);
            }
        }
    }
}

fn said(app: &App) -> String {
    english(&question_screen(app).feedback.unwrap().reason)
}

#[test]
fn feedback_names_the_particular_mistake() {
    let mut app = open("lesson=mex");
    give(&mut app, Answer::Number(1));
    assert!(said(&app).starts_with("Taking 1 and 2 leaves a row of 2, worth 1."));
    give(&mut app, Answer::Number(3));
    assert!(said(&app).contains("a smaller number"));
    go_on(&mut app);
    assert_eq!(app.question().unwrap().number, 1, "a lesson waits for the right answer");

    let mut app = open("lesson=small-rows");
    for outcome in [P, N] {
        give(&mut app, Answer::Outcome(outcome));
        go_on(&mut app);
    }
    input(&mut app, Input::Board(Gesture::Choose(Spot::Gap(1))));
    assert_eq!(
        said(&app),
        "Taking 1 and 2 leaves a row of 2. The other player can then win by taking 3 and 4."
    );

    let mut app = open("lesson=p-and-n");
    give(&mut app, Answer::Label(3, N));
    assert!(said(&app).starts_with("With no move left"));
}
