//! Tasks: reading them, answering them, and making them in Teach.

use crate::common::{brute::Brute, class::*, driver::*, *};
use dawsons_kayles::{
    engine::{Budget, random::Random},
    model::{
        activity::{
            Dialog, Event, Request,
            practice::{PracticeAction, PracticeScreen},
            teach::{Edit, TeachAction},
        },
        app::{Action, App, Content},
        homework::{Posed, Task},
        question::kinds::WhoWins,
        settings::*,
        shell::{FullHeader, Header, WayToShare},
    },
};

/// Those of the task that is being answered, or made.
fn questions(app: &App) -> String {
    let mut app = app.clone();
    configure(&mut app, "share-url=https://example.org/");
    let link =
        if app.has_private_link() { Query::parse(&shared_link(&mut app)) } else { app.address() };
    link.text(Setting::Task).unwrap_or_default().into()
}

fn tabs(app: &App) -> Vec<String> {
    let Header::Full(FullHeader { tabs, .. }) = app.screen().header else { panic!("no header") };
    tabs.iter().map(|tab| english(&tab.label)).collect()
}

#[test]
fn a_task_is_read_as_people_write_it() {
    for written in [
        "outcome:row-5,move:rows-6-4",
        "outcome:row-5,move:6,4",
        "Outcome: Row 5; MOVE : rows of 6 and 4.",
        "outcome:ooooox%0Amove:{6,4})",
        "outcome%EF%BC%9Arow–5,+move:6%2B4,",
        "outcome%253Arow-5%252Cmove%253Arows-6-4",
    ] {
        let app = open(&format!("task={written}"));
        assert_eq!(
            (questions(&app), problems(&app)),
            ("outcome:row-5,move:rows-6-4".into(), vec![]),
            "{written}"
        );
    }
}

#[test]
fn a_bad_question_is_named_by_its_number_and_the_rest_open() {
    for (bad, cause) in [
        ("move:row-5", "P-position"),
        ("win:rows-4-4", "P-position"),
        ("side:oxox", "no move to make"),
        ("guess:row-5", "“guess” is not one of outcome, value, move, side and win"),
        (":row-5", "does not say what is asked"),
        ("move:ring-500", "2 to 200 places"),
        ("move:deal-20", "needs a seed"),
        ("move:", "is not a board"),
    ] {
        let app = open(&format!("task=outcome:row-4,{bad},outcome:row-6"));
        let said = problems(&app).concat();
        assert!(said.starts_with("Question 2 is left out.") && said.contains(cause), "{said}");
        assert_eq!(questions(&app), "outcome:row-4,outcome:row-6");
    }
    let said =
        problems(&open("ending=misere&task=value:row-4,outcome:row-4,outcome:ring-121")).concat();
    assert!(
        said.contains("1 is left out. It has no answer: boards have no value")
            && said.contains("3 is left out. Misère"),
        "{said}"
    );
}

#[test]
fn forty_questions_open_and_more_are_refused() {
    let link = |count| format!("task={}", "outcome:row-5,".repeat(count));
    assert_eq!(open(&link(40)).question().unwrap().out_of, 40);
    let app = open(&link(41));
    assert!(problems(&app)[0].ends_with("at most 40 questions, and this would have 41."));
    assert!(matches!(app.screen().content, Content::Practice(PracticeScreen::Empty(..))));

    let mut teacher = open(&format!("view=teach&{}", link(38)));
    teach(&mut teacher, Edit::AddRandom);
    let editor = desk(&teacher);
    assert_eq!((editor.rows.len(), editor.refusal.is_some()), (38, true));
}

#[test]
fn a_large_misere_task_is_checked_in_slices() {
    // A row of 97 is a P-position, by the table of aritroBh/cylindrical-chess-cgt.
    let mut app = open("ending=misere&task=move:row-97,outcome:row-96");
    assert_eq!((app.question(), problems(&app)), (None, vec![]));
    while app.think(&mut Budget(1000)).is_err() {}
    assert!(problems(&app)[0].starts_with("Question 1 is left out."));
    assert_eq!(app.question().unwrap().out_of, 1);
}

#[test]
fn a_question_is_refused_just_when_the_brute_force_finds_no_answer() {
    for (rules, picture) in all_rules().flat_map(|rules| pictures(6).map(move |it| (rules, it))) {
        let (game, ending) = (rules.game.write(), rules.ending.write());
        let mut brute = Brute::new(6, &game, &ending);
        let can_win = !brute.winning_moves(&picture).is_empty();
        let has_move = !brute.legal_moves(&picture).is_empty();
        for (kind, has_answer) in [
            ("outcome", true),
            ("value", ending == "normal"),
            ("move", can_win),
            ("side", has_move),
            ("win", can_win),
        ] {
            let mut app = open(&format!("game={game}&ending={ending}&task={kind}:{picture}"));
            assert_eq!(app.question().is_some(), has_answer, "{rules:?} {kind}:{picture}");
            if has_answer {
                finish(&mut app, |_| false);
                assert_eq!(score(&app).marks, [true]);
            }
        }
    }
}

#[test]
fn a_task_keeps_its_rules_and_its_place_whatever_happens_in_play() {
    let (mut browser, mut app) =
        (Browser::default(), open("game=kayles&task=move:row-5,outcome:row-3&controls=full"));
    pass(&mut app, 1);
    choose(&mut app, Setting::View, "play");
    choose(&mut app, Setting::Game, "dawsons-chess");
    let mut app = browser.reload(&mut app);
    assert_eq!(tabs(&app), ["Play", "Puzzles", "Learn", "Explore", "Task"]);
    choose(&mut app, Setting::View, "practice");
    let question = app.question().unwrap();
    assert_eq!(
        (question.game, question.number, app.state().game),
        ("kayles".into(), 2, "dawsons-chess".into())
    );
}

#[test]
fn teach_is_absent_from_a_task_and_a_locked_link() {
    assert_eq!(tabs(&open("")), ["Play", "Puzzles", "Learn", "Explore", "Teach"]);
    assert_eq!(tabs(&open("analysis=locked&view=teach")), ["Play", "Puzzles", "Learn"]);
    assert!(open("analysis=locked&view=teach&task=move:row-4").question().is_some());
    let mut pupil = open("task=move:row-4&controls=full");
    choose(&mut pupil, Setting::View, "teach");
    assert!(pupil.question().is_some());
}

#[test]
fn the_end_of_a_task_is_an_event_and_the_next_pupil_starts_clean() {
    let mut app = open("seed=s&task=move:row-4,outcome:row-5");
    finish(&mut app, |number| number == 1);
    let scored =
        Event::Scored { score: 1, out_of: 2, level: None, kind: None, set: None, seed: "s".into() };
    assert!(app.take_events().contains(&scored));
    sign(&mut app, "Ana");
    let mut again = app.clone();
    again.update(Action::Practice(PracticeAction::StartAgain));
    app.update(Action::Practice(PracticeAction::ClearForNextPupil));
    for (mut app, name, attempt) in [(again, "Ana", "Attempt 2."), (app, "", "Attempt 1.")] {
        finish(&mut app, |_| false);
        let score = score(&app);
        assert_eq!(
            (score.hand_in.unwrap().name, english(&score.attempt)),
            (name.into(), attempt.into())
        );
    }
}

#[test]
fn a_draft_is_edited_undone_and_kept() {
    let (mut browser, mut app) = (Browser::default(), open("teach=builder&board=rows-6-3"));
    add(&mut app, "row 5");
    teach(&mut app, TeachAction::AddFromPlay);
    add(&mut app, "side:ring-7, value:4+4");
    teach(&mut app, Edit::Asks(1, "move".into()));
    teach(&mut app, Edit::Swap(0));
    teach(&mut app, Edit::Remove(3));
    teach(&mut app, Edit::Remove(0));
    teach(&mut app, Edit::Undo);
    teach(&mut app, Edit::Set(Setting::TaskTitle, "A & <b>".into()));
    assert_eq!(questions(&app), "move:rows-6-3,outcome:row-5,side:ring-7");
    teach(&mut app, Edit::Set(Setting::Ending, "misere".into()));
    assert_eq!(app.state().ending, "normal");
    let drafted = |app: &App| (desk(app).title, desk(app).rows, desk(app).rules);
    assert_eq!(drafted(&browser.reload(&mut app)), drafted(&app));
    assert_eq!(drafted(&browser.open("teach=builder")), drafted(&app));

    let mut other = browser.open("view=teach&task=outcome:row-9");
    let earlier = desk(&other).earlier.remove(1);
    assert_eq!(english(&earlier.label), "A & <b> (3 questions)");
    teach(&mut other, earlier.action);
    assert_eq!(drafted(&other), drafted(&app));
}

#[test]
fn undo_leaves_the_title_and_the_class() {
    let mut app = open("teach=builder");
    add(&mut app, "row 5");
    add(&mut app, "row 6");
    teach(&mut app, Edit::Set(Setting::TaskTitle, "Week 1".into()));
    teach(&mut app, Edit::Set(Setting::TaskClass, "7B".into()));
    teach(&mut app, Edit::Undo);
    let desk = desk(&app);
    assert_eq!((&*desk.title, &*desk.class, desk.rows.len()), ("Week 1", "7B", 1));
}

#[test]
fn two_tabs_each_keep_their_own_draft() {
    let (mut browser, mut one) = (Browser::default(), open("teach=builder"));
    add(&mut one, "row 5");
    add(&mut one, "row 6");
    browser.save(&mut one);
    let first_tab = std::mem::take(&mut browser.tab_records);
    let mut other = browser.open("teach=builder");
    teach(&mut other, Edit::Remove(0));
    add(&mut other, "row 9");
    assert_eq!(questions(&browser.reload(&mut other)), "outcome:row-6,outcome:row-9");
    browser.tab_records = first_tab;
    assert_eq!(questions(&browser.open("teach=builder")), "outcome:row-5,outcome:row-6");
    browser.close_tab();
    assert_eq!(
        desk(&browser.open("teach=builder")).earlier.len(),
        2,
        "an empty task too, and one is open"
    );
}

#[test]
fn the_next_pupil_inherits_no_answer() {
    for link in
        ["task=outcome:row-5,outcome:row-4", "task=win:row-8,outcome:row-4", "seed=a&level=1"]
    {
        let mut app = open(link);
        let untouched = app.screen();
        slip(&mut app);
        app.update(Action::Practice(PracticeAction::ClearForNextPupil));
        assert_eq!(app.screen(), untouched, "{link}");
    }
}

#[test]
fn the_teacher_sees_each_answer_and_shares_only_questions_that_have_one() {
    let mut app = open(
        "view=teach&game=kayles&task=outcome:row-5,move:rows-3-3,value:row-4,side:rows-2-2,win:row-3",
    );
    let rows = desk(&app).rows;
    let answers: Vec<_> = rows.iter().map(|row| (row.number, english(&row.answer))).collect();
    assert!(answers[1].1.contains("P-position") && answers[1].0.is_none());
    let expected =
        [(1, "Answer: N"), (2, "Answer: 1"), (3, "Answer: go second"), (4, "1 move of 5 wins: 2")];
    assert_eq!(
        [0, 2, 3, 4].map(|index| answers[index].clone()),
        expected.map(|(number, words)| (Some(number), words.into()))
    );
    configure(&mut app, "share-url=https://example.org/");
    ask(&mut app, Request::Open(Dialog::Share));
    let Content::Share(share) = app.screen().content else { panic!("not Share") };
    let link = "https://example.org/?task=outcome:row-5,value:row-4,side:rows-2-2,win:row-3&game=kayles&view=practice";
    assert_eq!(share.way, WayToShare::Link(link.into()));
}

#[test]
fn ready_and_random_questions_all_have_answers() {
    let mut app = open("teach=builder");
    for &name in <ReadyTask as strum::VariantArray>::VARIANTS {
        teach(&mut app, Edit::Replace(Task::ready(name)));
        assert!(desk(&app).rows.iter().all(|row| row.number.is_some()), "{}", questions(&app));
    }
    for rules in all_rules() {
        teach(&mut app, Edit::Replace(Task { rules, ..Task::default() }));
        (0..8).for_each(|_| teach(&mut app, Edit::AddRandom));
        while app.think(&mut Budget(1000)).is_err() {}
        assert_eq!(desk(&app).rows.last().unwrap().number, Some(40), "{rules:?}");
    }
}

#[test]
fn any_task_is_its_link() {
    let mut random = Random::new("tasks", "");
    for rules in all_rules().cycle().take(300) {
        let pose = |_| Posed { kind: &WhoWins, board: random_board(&mut random, 200) };
        let task = Task {
            title: Some(TaskTitle("50% & ü?".into())),
            class: Some(TaskClass("7B & c.".into())),
            rules,
            questions: (0..3).map(pose).collect(),
        };
        let link = format!("{}.", task.link().link(""));
        assert_eq!(Task::of_link(&Query::parse(&link)), Some(task), "{link}");
    }
    let mut app = open("teach=builder");
    teach(&mut app, TeachAction::Project);
    assert!(!desk(&app).can_share);
}

#[test]
fn every_kind_that_a_task_can_ask_has_a_key() {
    use dawsons_kayles::model::question::{Step, kinds::OF_TASKS};
    let (board, searches) = ("rows-6-4".parse().unwrap(), Default::default());
    for &kind in OF_TASKS {
        let step = Step::new(kind, board, Default::default(), kind.terms());
        assert!(!kind.key(&step.question(&searches)).is_empty(), "{kind:?}");
    }
}

#[test]
fn a_task_with_nothing_to_ask_is_still_that_task_after_a_reload() {
    for link in ["task=6", "task=move:row-5&task-title=Week+1"] {
        let app = open(link);
        let reloaded = open(&app.address().to_string());
        assert!(matches!(reloaded.screen().content, Content::Practice(PracticeScreen::Empty(..))));
        assert_eq!((reloaded.address(), reloaded.problems()), (app.address(), app.problems()));
    }
}
