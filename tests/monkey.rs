//! A seeded monkey at the model: nothing panics, no state is illegal, and the link always works.

mod common;

use common::driver::*;
use dawsons_kayles::{
    engine::{Budget, Outcome, random::Random},
    model::{
        aim::{Gesture, Spot},
        app::{Action, App, Home, Panel, Start},
        choices::{Choice, First, Opponent},
        course::{CourseAction, exercise::Answer, lessons::Lesson},
        review::moments,
        settings::Name,
        share::ShareAction,
        table::TableAction,
        words::{analysis::hint, status, why::why},
    },
};

const BOARDS: &[&str] = &[
    "2", "3", "5", "row-4", "xx", "oxo", "9", "4+4", "6+1+3", "deal-5", "deal-14", "row-45",
    "deal-120", "121", "200", "ring-1", "?",
];

fn any_value(name: Name, app: &App, random: &mut Random) -> String {
    let value = match (name, app.settings.slot(name)) {
        _ if random.below(12) == 0 => random.pick(&["", "<b>", "-1"]),
        (_, Some(slot)) => random
            .pick(slot.names())
            .map(|(value, _)| value)
            .filter(|value| !["locked", "none", "minimal"].contains(value) || random.below(6) == 0),
        (Name::Board, _) => random.pick(BOARDS),
        (Name::Moves, _) => random.pick(&["", "", "1-2", "1-2,4-5", "2,1-3"]),
        (Name::Lesson, _) => random.pick(Lesson::ALL).map(Choice::name),
        (Name::Code, _) => random.pick(&[".6", "{2,5}"]),
        _ => random.pick(&["1", "7", "199", "9007199254740991"]),
    };
    value.unwrap_or("").into()
}

fn any_action(app: &App, random: &mut Random) -> Action {
    let on_screen = app.course().map_or(app.play.board(), |course| course.exercise.play.board());
    let (place, number, flag) =
        (random.below(on_screen.size() + 2), random.below(14), random.below(2) == 0);
    let spot = if random.below(3) == 0 { Spot::Skittle(place) } else { Spot::Gap(place) };
    let (name, outcome) =
        (random.pick(Name::ALL).unwrap(), if flag { Outcome::P } else { Outcome::N });
    let mut choices = match random.below(20) {
        0..=7 => vec![Action::Board(Gesture::Choose(spot))],
        8..=9 => {
            use Gesture::*;
            [Point(Some(spot)), Tap(spot), Hold(spot), Step { clockwise: flag }, Confirm, Cancel]
                .map(Action::Board)
                .into()
        }
        10..=11 => vec![Action::Undo, Action::Undo, Action::Redo, Action::Hint, Action::ToggleWhy],
        12 => {
            use Start::*;
            let typed =
                [TypedSize(place.to_string()), TypedBoard(any_value(Name::Board, app, random))];
            let starts = [
                Restart,
                NewGame,
                NewRing,
                NewDeal,
                Resize { larger: flag },
                SwapSides,
                Rematch(Opponent::Easy),
            ];
            starts.into_iter().chain(typed).map(Action::Begin).collect()
        }
        13..=15 => {
            let answers = [
                Answer::Outcome(outcome),
                Answer::Number(number as u32 % 4),
                Answer::Side(First::ALL[number % 2]),
                Answer::Label(number, outcome),
            ];
            let others = [
                CourseAction::TakeBack,
                CourseAction::LetComputerStart,
                CourseAction::Next,
                CourseAction::Next,
            ];
            answers
                .map(CourseAction::Answer)
                .into_iter()
                .chain(others)
                .map(Action::Course)
                .collect()
        }
        16..=17 => vec![
            Action::Set(name, any_value(name, app, random)),
            Action::Set(Name::View, any_value(Name::View, app, random)),
        ],
        _ => vec![
            Action::SetUp,
            Action::Revisit(number),
            Action::RetrySlips,
            Action::BackToGame,
            Action::BackToGame,
            Action::NextSet,
            Action::Table(TableAction::Guess(number)),
            Action::Share(ShareAction::ToggleBuilder),
            Action::Open(Some(Panel::Share).filter(|_| flag)),
            Action::InView(number > 1),
            Action::Forget,
        ],
    };
    choices.swap_remove(random.below(choices.len()))
}

fn check(app: &App) {
    let (play, record) = (&app.play, app.play.record());
    let replayed =
        record.moves().iter().try_fold(record.start(), |board, &mv| board.play(mv, record.rules));
    assert_eq!(replayed, Ok(record.board()));
    assert!(record.board().size() <= record.rules.most_places());
    assert_ne!(play.turn().is_some(), play.winner().is_some());
    let legal = record.board().moves(record.rules);
    assert!(
        app.is_setting_up()
            || play.aim.lit().into_iter().chain(play.lit_reply()).all(|mv| legal.contains(&mv))
    );

    let restored = App::new(&app.address(), "elsewhere", Home::Page(None));
    assert_eq!(
        (restored.play.pinned(), restored.play.board(), restored.problems),
        (play.pinned(), play.board(), Vec::new())
    );

    let said = [
        why(play, app.reveal()),
        hint(play).map(|hint| hint.text),
        status::detail(play),
        Some(status::headline(play)),
    ];
    assert!(said.into_iter().flatten().all(|words| !words.is_empty()));
    assert!(
        moments(record, play.opponent())
            .is_none_or(|moments| moments.len() == record.moves().len() + 1)
    );
}

#[test]
fn a_hundred_thousand_actions() {
    let mut random = Random::new("monkey", "");
    let (mut app, mut stale) = (open(""), None);
    let (mut games_finished, mut searches_interrupted) = (0, 0);
    for _ in 0..100_000 {
        let was_over = app.play.winner().is_some();
        match random.below(40) {
            0 => {
                let name = random.pick(Name::ALL).unwrap();
                let written = [Name::Board, Name::Ending, name]
                    .map(|name| (name, any_value(name, &app, &mut random)));
                app.configure(&written, &[name, Name::Analysis, Name::Controls]);
            }
            1 => stale.take().into_iter().for_each(|reply| app.apply(reply)),
            2..=14 => app.alarm().into_iter().for_each(|(reply, _)| app.apply(reply)),
            _ => app.apply(any_action(&app, &mut random)),
        }
        stale = stale.or(app.alarm().map(|(reply, _)| reply));
        searches_interrupted += usize::from(app.think(&mut Budget(100)).is_err());
        games_finished += usize::from(!was_over && app.play.winner().is_some());
        app.take_events();
        check(&app);
    }
    assert!(
        games_finished > 200 && searches_interrupted > 200,
        "{games_finished} {searches_interrupted}"
    );
}
