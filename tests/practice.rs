//! Generated questions against the brute force and the published table.

mod common;

use std::collections::HashMap;

use common::{brute::Brute, *};
use dawsons_kayles::{
    engine::*,
    model::{
        aim::{Gesture, targets},
        choices::{Choice, Difficulty, First, Kind},
        course::{
            exercise::{Answer, Exercise},
            practice::SetName,
            step::{Step, Task},
        },
    },
};

fn set(seed: &str, level: Difficulty, number: u64) -> Vec<Step> {
    SetName { seed: seed.into(), rules: Rules::default(), level, kind: Kind::All, number }
        .questions()
}

/// Judges a picture without the engine: by brute force if it is small, else from the table.
#[derive(Default)]
struct Referee(HashMap<usize, Brute>);

impl Referee {
    fn mover_wins(&mut self, picture: &str) -> bool {
        if picture.len() <= 24 {
            return self
                .0
                .entry(picture.len())
                .or_insert_with(|| Brute::new(picture.len(), "dawsons-kayles", "normal"))
                .mover_wins(picture);
        }
        picture.split('x').fold(0, |sum, row| sum ^ published_values()[row.len()]) != 0
    }
}

#[test]
fn ten_thousand_questions_accept_every_right_answer_and_no_other() {
    let (rules, mut referee) = (Rules::default(), Referee::default());
    let mut outcomes = HashMap::new();
    for number in 0..1000 {
        let level = Difficulty::ALL[number % 3];
        let steps = set(&number.to_string(), level, 1);
        assert_eq!(steps.len(), 10);
        for step in steps {
            let picture = step.board.to_string();
            let wins = referee.mover_wins(&picture);
            let accepts = |act: &dyn Fn(&mut Exercise)| {
                let mut exercise = Exercise::new(step.clone(), rules, "", true);
                act(&mut exercise);
                assert!(
                    !exercise.has_slipped || exercise.feedback.unwrap().text.len() > 20,
                    "no working"
                );
                !exercise.has_slipped
            };
            let takes = |answer| accepts(&|exercise| exercise.answer(answer));
            match step.task {
                Task::Outcome => assert_eq!(
                    [Outcome::N, Outcome::P].map(Answer::Outcome).map(takes),
                    [wins, !wins]
                ),
                Task::Side => assert_eq!(
                    [First::You, First::Computer].map(Answer::Side).map(takes),
                    [wins, !wins]
                ),
                Task::Worth => {
                    let taken: Vec<u32> =
                        (0..8).filter(|&value| takes(Answer::Number(value))).collect();
                    assert_eq!(taken, [published_values()[picture.len() - 1]]);
                }
                _ => {
                    assert!(wins);
                    for (spot, mv) in targets(&step.board, rules) {
                        let loses =
                            referee.mover_wins(&step.board.play(mv, rules).unwrap().to_string());
                        assert_eq!(
                            accepts(&|exercise| exercise.gesture(Gesture::Choose(spot), false)),
                            !loses
                        );
                    }
                }
            }
            if matches!(step.task, Task::Outcome | Task::Side) {
                *outcomes.entry((level.name(), wins)).or_insert(0) += 1;
            }
        }
    }
    assert!(
        outcomes.len() == 6 && outcomes.values().all(|count| (900..1100).contains(count)),
        "{outcomes:?}"
    );
}

/// Links depend on these. A failure here is a broken promise, not a value to update.
#[test]
fn seeds_are_pinned() {
    let written = |level, number| {
        let steps = set("class 7b", level, number);
        let question = |step: &Step| {
            format!(
                "{:?} {}",
                step.task,
                if step.board.is_ring() {
                    BoardSpec::Ring(step.board)
                } else {
                    BoardSpec::Rows(step.board)
                }
            )
        };
        steps.iter().map(question).collect::<Vec<_>>().join(", ")
    };
    let sets =
        [written(Difficulty::One, 1), written(Difficulty::Two, 1), written(Difficulty::Three, 2)];
    assert_eq!(
        sets,
        [
            "WinningMove row-7, Side rows-3-4, Outcome rows-3-5, Outcome rows-2-2, Worth row-2, Outcome rows-4-5, Side row-9, WinningMove row-4, Outcome row-5, Worth row-6",
            "Side rows-7-5, WinningMove rows-4-9-7, Side rows-8-8, Outcome rows-4-4-7, WinningMove rows-4-9, Outcome rows-2-3-4, Outcome rows-7-3, Outcome rows-9-5-5, Worth row-6, Worth row-12",
            "WinningMove rows-3-14-10-12, Outcome rows-4-10-3, Worth row-23, Outcome ring-6, Side rows-6-3-8, Worth row-13, Side rows-11-8-12, WinningMove rows-12-9-12-14, Outcome rows-7-2-3, Outcome rows-10-13-2-7"
        ]
    );
}

#[test]
fn sets_follow_the_game_and_the_ending() {
    for (rules, &level, &kind) in all_rules().flat_map(|rules| {
        Difficulty::ALL
            .iter()
            .flat_map(move |level| Kind::ALL.iter().map(move |kind| (rules, level, kind)))
    }) {
        for step in (1..=5)
            .flat_map(|number| SetName { seed: "s".into(), rules, level, kind, number }.questions())
        {
            let analysis = judged(&step.board, rules);
            let mut exercise = Exercise::new(step.clone(), rules, "", true);
            match step.task {
                Task::Worth => {
                    let value = analysis.grundy.expect("misère sets ask for no values").0;
                    assert!(value < 8, "the answer buttons stop at 7");
                    exercise.answer(Answer::Number(value));
                }
                Task::Outcome => exercise.answer(Answer::Outcome(analysis.outcome)),
                Task::WinningMove => {
                    let (spot, _) = *targets(&step.board, rules)
                        .iter()
                        .find(|(_, mv)| analysis.winning_moves.contains(mv))
                        .unwrap();
                    exercise.gesture(Gesture::Choose(spot), false);
                }
                _ => continue,
            }
            assert!(exercise.is_solved && !exercise.has_slipped);
            assert!(
                rules.ending == Ending::Normal
                    || !exercise.feedback.unwrap().text.contains("worth")
            );
        }
    }
}
