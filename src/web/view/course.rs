//! A lesson, a practice set or a second try: one question at a time, on the real board.

use yew::Html;

use super::{
    analysis,
    board::{self, Scene},
    draft::Pass,
    figures,
    play::game_status,
    tree,
    widgets::*,
};
use crate::{
    engine::{Outcome, Rules, judge},
    model::{
        app::{Action, App, Panel},
        choices::{Chart, Choice, First, Reveal},
        course::{
            Course, CourseAction, Source,
            exercise::{Answer, Exercise},
            step::{Aid, Task, Voice},
        },
        settings::Name,
        words::{counted, status},
    },
};

pub fn view(app: &App, course: &Course, send: &Sender) -> Html {
    if course.is_over() {
        return score(app, course, send);
    }
    let (exercise, is_locked) = (&course.exercise, app.settings.is_locked());
    let (step, play, reveal) = (&exercise.step, &exercise.play, exercise.reveal(is_locked));
    let analysis = reveal.shows(Reveal::Outcome).then(|| judge(&play.board(), exercise.rules()));
    let mut scene = Scene::of(play, step.layout);
    analysis.as_ref().inspect(|analysis| scene.mark(analysis, exercise.rules(), reveal));
    scene.star(&exercise.shown_moves(), exercise.rules());
    let mut middle = middle(exercise, send);
    middle.extend(app.progress.map(board::progress));
    if !exercise.is_open() {
        scene.targets.clear();
    }
    let hero = match step.task {
        Task::Tree => tree::view(&exercise.tree, send),
        _ => board::view(
            scene,
            app.settings.label.as_deref().unwrap_or("Board"),
            play.aim,
            middle,
            Pass::Whole,
            send,
        ),
    };
    let (number, length) = (course.results.len() + 1, course.length());
    let (title, progress) = match &course.source {
        Source::Lesson(lesson) => (
            lesson.label().into(),
            format!("Lesson {}, step {number} of {length}", lesson.index() + 1),
        ),
        Source::Practice(_) => {
            (format!("Question {number} of {length}"), format!("{} right so far", course.score()))
        }
        Source::Review => ("Try that again".into(), format!("{number} of {length}")),
    };
    let question = div(
        "question",
        vec![
            div("panel-head", vec![heading(&title), text("p", "note", &progress)]),
            text("p", "say", &step.say),
            when(
                exercise.rules() != Rules::default(),
                text("p", "note", &status::how_to_play(exercise.rules())),
            ),
        ],
    );
    let side = vec![
        when(
            step.aid == Aid::Options,
            div(
                "card",
                vec![figures::moves_from(
                    step.board.skittles(),
                    Chart::Rows,
                    exercise.rules().game,
                    false,
                )],
            ),
        ),
        when(!exercise.is_solved, answers(exercise, send)),
        div(
            "response stack",
            vec![live("notices", vec![feedback(exercise)]), onward(course, send)],
        ),
        when(reveal.shows(Reveal::Sum) && !exercise.is_solved, analysis::preview(play, reveal)),
        analysis
            .filter(|_| reveal.shows(Reveal::Sum) && !play.record().is_over())
            .map(|analysis| {
                div("card", vec![analysis::sum_table(&analysis, exercise.rules().game, reveal)])
            })
            .unwrap_or_default(),
        when(!is_locked, crib(course, send)),
        when(matches!(course.source, Source::Practice(_)), practice_choices(app, send)),
    ];
    keyed(
        format!("{title}{number}"),
        "stage roomy course",
        vec![question, div("hero", vec![hero]), div("side", side)],
    )
}

fn middle(exercise: &Exercise, send: &Sender) -> Vec<Html> {
    let play = &exercise.play;
    let has_moved = !play.record().moves().is_empty();
    let status = match (exercise.step.task, play.aim.skittle) {
        (Task::Win(_), ..) => game_status(play),
        (_, Some(_)) => board::status("", &status::detail(play).unwrap_or_default(), ""),
        (Task::WinningMove, ..) => board::status(if has_moved { "" } else { "Your move" }, "", ""),
        _ => board::status("", status::tried(play), ""),
    };
    let button = |text, action| send.button(text, Action::Course(action));
    let offer = match exercise.can_take_back() {
        _ if exercise.is_waiting => {
            button("Let the computer start", CourseAction::LetComputerStart).class("confirm").html()
        }
        true if exercise.step.is_sandbox() => {
            button("Put them back", CourseAction::TakeBack).html()
        }
        true => button("Take back that move", CourseAction::TakeBack).class("confirm").html(),
        false => Html::default(),
    };
    vec![status, board::stepper(&play.aim, false, send).unwrap_or(offer)]
}

fn answers(exercise: &Exercise, send: &Sender) -> Html {
    let step = &exercise.step;
    let button =
        |text: &str, answer| send.button(text, Action::Course(CourseAction::Answer(answer))).html();
    let outcomes =
        |p, n| vec![button(p, Answer::Outcome(Outcome::P)), button(n, Answer::Outcome(Outcome::N))];
    div(
        "buttons answers",
        match step.task {
            Task::Outcome if step.voice == Voice::Plain => outcomes("I lose", "I win"),
            Task::Outcome => outcomes("P: the player to move loses", "N: the player to move wins"),
            Task::Worth | Task::CountMoves => {
                (0..8).map(|number| button(&number.to_string(), Answer::Number(number))).collect()
            }
            Task::Side => vec![
                button("I go first", Answer::Side(First::You)),
                button("I go second", Answer::Side(First::Computer)),
            ],
            Task::WinningMove | Task::Win(_) | Task::Tree => Vec::new(),
        },
    )
}

fn feedback(exercise: &Exercise) -> Html {
    let Some(feedback) = &exercise.feedback else { return Html::default() };
    let (class, verdict) = if feedback.is_right {
        ("card feedback right", "✓ Yes. ")
    } else {
        ("card feedback wrong", "✗ Not quite. ")
    };
    div(
        class,
        vec![
            tag("p", "", vec![text("b", "", verdict), text("span", "", &feedback.text)]),
            when(
                exercise.is_solved && !exercise.step.then.is_empty(),
                text("p", "then", &exercise.step.then),
            ),
        ],
    )
}

fn onward(course: &Course, send: &Sender) -> Html {
    let is_last = course.results.len() + 1 == course.length();
    let next = match &course.source {
        Source::Lesson(lesson) if is_last => match lesson.next() {
            Some(next) => {
                send.setter(&format!("Next lesson: {}", next.label()), Name::Lesson, next.name())
            }
            None => send.setter("All lessons", Name::Lesson, ""),
        },
        Source::Review if is_last => send.button("Back to the game", Action::BackToGame),
        _ => send.button(
            if is_last { "See your score" } else { "Next" },
            Action::Course(CourseAction::Next),
        ),
    };
    let may_leave = course.source == Source::Review && !(is_last && course.can_go_on());
    div(
        "buttons",
        vec![
            when(course.can_go_on(), next.class("primary").landing().html()),
            when(may_leave, send.button("Back to the game", Action::BackToGame).html()),
        ],
    )
}

fn crib(course: &Course, send: &Sender) -> Html {
    let Aid::Crib(below) = course.exercise.step.aid else { return Html::default() };
    let game = course.exercise.rules().game;
    let entry = |length: usize| {
        tag(
            "li",
            "",
            vec![
                text("small", "", &counted(length, "skittle")),
                text("b", "", &game.row_value(length).to_string()),
            ],
        )
    };
    div(
        "crib small",
        vec![
            send.button("Values of rows", Action::Course(CourseAction::ToggleCrib))
                .expanded(course.shows_crib)
                .html(),
            when(course.shows_crib, tag("ul", "", (1..below).map(entry).collect())),
        ],
    )
}

fn practice_choices(app: &App, send: &Sender) -> Html {
    div(
        "buttons small practice-choices",
        vec![
            send.menu("Level", Name::Level, &app.settings),
            send.menu("Questions", Name::Kind, &app.settings),
            when(
                app.has_all_controls(),
                send.button("Worksheet", Action::Open(Some(Panel::Worksheet))).html(),
            ),
        ],
    )
}

fn score(app: &App, course: &Course, send: &Sender) -> Html {
    let set = app.practice_set();
    let marks = course
        .results
        .iter()
        .map(|&right| if right { text("li", "right", "✓") } else { text("li", "wrong", "✗") });
    keyed(
        "score".into(),
        "panel card",
        vec![
            heading(&format!("You scored {} out of {}", course.score(), course.length())),
            tag("ol", "marks", marks.collect()),
            text(
                "p",
                "note",
                &format!("Level {}, set {}, seed {}.", set.level.name(), set.number, set.seed),
            ),
            div("buttons", vec![send.button("Ten more", Action::NextSet).class("primary").html()]),
            practice_choices(app, send),
        ],
    )
}
