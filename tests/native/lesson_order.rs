//! No step of a lesson asks what has not been taught, or shows the answer of a later step.

use dawsons_kayles::{
    engine::Rules,
    model::{
        activity::learn::{LearnAction, LearnPage, LearnScreen, steps},
        app::{Action, App, Content},
        figure::{Node, NodeMark},
        question::{Picture, QuestionScreen, Step},
        settings::{Choice, Lesson},
    },
};
use strum::VariantArray;

use crate::common::{driver::*, *};

/// More than any step has spare boards.
const SLIPS: usize = 8;

/// Each screen that a step can show, before and after a right answer and a run of wrong ones.
fn screens_of_each_step(lesson: Lesson) -> Vec<Vec<QuestionScreen>> {
    let mut app = open(&format!("lesson={}&seed=a", lesson.name()));
    let of_step = |_| {
        let (mut screens, mut slipping) = (Vec::new(), app.clone());
        for _ in 0..SLIPS {
            screens.push(question_screen(&slipping));
            let mut solving = slipping.clone();
            solve(&mut solving);
            screens.push(question_screen(&solving));
            if !slip(&mut slipping) {
                break;
            }
            screens.push(question_screen(&slipping));
            let before = question_screen(&slipping).identity;
            go_on(&mut slipping);
            if question_screen(&slipping).identity == before {
                break;
            }
        }
        pass(&mut app, 1);
        screens
    };
    (0..lesson_steps(lesson).len()).map(of_step).collect()
}

fn lesson_steps(lesson: Lesson) -> Vec<Step> {
    steps(lesson, "a 1", &searches()).unwrap()
}

fn asked(screen: &QuestionScreen) -> String {
    let choices = screen.choices.iter().map(|it| it.label.clone());
    english(&choices.fold(screen.say.clone(), |all, label| all.then(label)))
}

fn told(screen: &QuestionScreen) -> String {
    let feedback = screen.feedback.as_ref().map(|it| it.reason.clone());
    english(&screen.note.clone().unwrap_or_default().then(feedback))
}

#[test]
fn no_word_is_used_before_the_step_that_teaches_it() {
    // It is told at that step, and may be asked about from the next.
    let taught = [
        ("P", Lesson::PAndN, 1),
        ("N", Lesson::PAndN, 2),
        ("mex", Lesson::Mex, 3),
        ("Grundy", Lesson::Mex, 6),
        ("⊕", Lesson::NimSum, 1),
        ("nim", Lesson::NimSum, 1),
    ];
    let (mut early, mut used) = (Vec::new(), Vec::new());
    for &lesson in Lesson::VARIANTS {
        for (number, screens) in (1..).zip(screens_of_each_step(lesson)) {
            for (word, its_lesson, its_step) in taught {
                let (now, then) = ((lesson.number(), number), (its_lesson.number(), its_step));
                let has_it =
                    |text: &String| text.split([' ', '-', '.', ',', ':', '?']).any(|it| it == word);
                let asks = screens.iter().map(asked).filter(|it| has_it(it) && now <= then);
                let tells = screens.iter().map(told).filter(|it| has_it(it) && now < then);
                early.extend(asks.chain(tells).map(|text| format!("{lesson:?} {number}: {text}")));
                used.extend(
                    (now == then && screens.iter().map(told).any(|it| has_it(&it))).then_some(word),
                );
            }
        }
    }
    assert_eq!(early, [""; 0]);
    assert_eq!(used, taught.map(|(word, ..)| word));
}

#[test]
fn no_step_asks_or_labels_the_board_of_a_later_step() {
    let (mut shown, mut labels) = (Vec::new(), 0);
    for &lesson in Lesson::VARIANTS {
        let key = |text: &str| Node::new(&board(text), Rules::default()).key();
        let boards: Vec<String> =
            lesson_steps(lesson).iter().map(|it| key(&it.board.to_string())).collect();
        for (index, screens) in screens_of_each_step(lesson).into_iter().enumerate() {
            for screen in screens {
                let mut known = vec![key(screen.identity.split_once(' ').unwrap().1)];
                if let Picture::Graph(graph) = screen.picture {
                    let labelled = graph.nodes.iter().filter(|it| it.mark != NodeMark::Blank);
                    known.extend(labelled.map(Node::key));
                }
                labels += known.len() - 1;
                // The stages of finding one move follow each other on one board.
                let later = boards[index..].iter().skip_while(|&it| *it == boards[index]);
                shown.extend(
                    later
                        .filter(|it| known.contains(it))
                        .map(|it| format!("{lesson:?} {}: {it}", index + 1)),
                );
            }
        }
    }
    assert_eq!(shown, [""; 0]);
    assert!(labels > 100);
}

#[test]
fn a_slip_before_the_rules_of_p_and_n_brings_a_board_that_needs_neither() {
    let screens = screens_of_each_step(Lesson::PAndN);
    for screen in screens[..3].concat() {
        let (asked, rules) = (board(screen.identity.split_once(' ').unwrap().1), Rules::default());
        let ends_it = |mv| asked.play(mv, rules).unwrap().moves(rules).is_empty();
        assert!(asked.moves(rules).into_iter().all(ends_it), "{asked}");
    }
}

#[test]
fn a_lesson_can_be_started_again_from_any_step() {
    let can_clear = |app: &App| match app.screen().content {
        Content::Learn(LearnScreen::Step { can_clear, .. }) => can_clear,
        other => panic!("not a step: {other:?}"),
    };
    let (mut browser, mut app) = (Browser::default(), open("lesson=p-and-n&task-class=7B"));
    assert_eq!(can_clear(&app), Some(false));
    slip(&mut app);
    go_on(&mut app);
    pass(&mut app, 2);
    assert_eq!(can_clear(&app), Some(true));
    app.update(Action::Learn(LearnAction::Show(LearnPage::Clearing)));
    app.update(Action::Learn(LearnAction::ClearForNextPupil));
    let mut app = browser.reload(&mut app);
    assert_eq!((question_screen(&app).number, can_clear(&app)), (1, Some(false)));
    pass(&mut app, 1);
    assert_eq!(app.grade().unwrap().score, 1, "the last pupil's slip is gone");
}
