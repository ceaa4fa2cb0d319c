//! Teach's choices, the ready tasks, the projector and the length of a worksheet.

use dawsons_kayles::model::{
    activity::{
        ProjectorAction, ProjectorScreen, Request,
        marks::{MarksAction, MarksScreen},
        play::KeyPress,
        practice::{PracticeAction, PracticeScreen},
        teach::{Edit, HomeScreen, TeachAction, TeachScreen},
    },
    app::{Action, App, Content},
    board::Gesture,
    homework::{QuestionList, SheetContent, Task, Worksheet},
    settings::{Choice, Query, ReadyTask, Setting, View},
    shell::Surroundings,
};
use strum::VariantArray;

use crate::common::{class::*, driver::*, *};

fn home(app: &mut App) -> HomeScreen {
    settle(app);
    let Content::Teach(TeachScreen::Home(home)) = app.screen().content else {
        panic!("not the choices")
    };
    *home
}

fn projector(app: &App) -> ProjectorScreen {
    match app.screen().content {
        Content::Teach(TeachScreen::Projector(it)) | Content::Marks(MarksScreen::Projector(it)) => {
            *it
        }
        other => panic!("not the projector: {other:?}"),
    }
}

fn key(key: &str) -> KeyPress {
    KeyPress { key: key.into(), with_command: false, with_shift: false }
}

fn click(app: &mut App, pressed: &str) {
    app.update(app.clicker(&key(pressed)).unwrap());
}

/// As the page does: the address, and then the sub-page that its history entry names.
fn reloaded(browser: &mut Browser, app: &mut App) -> App {
    let (location, mut again) = (app.location(), browser.reload(app));
    again.update(Action::GoTo(location));
    settle(&mut again);
    again
}

#[test]
fn a_ready_tasks_name_keeps_its_questions_for_good() {
    let long = |name: &ReadyTask| {
        let app = open(&format!("task={}", name.name()));
        assert!(
            problems(&app).is_empty()
                && app.address().to_string().contains(&format!("task={}&", name.name()))
        );
        format!("{} {}", name.name(), QuestionList::of(&Task::ready(*name).questions).write())
    };
    assert_eq!(
        ReadyTask::VARIANTS.iter().map(long).collect::<Vec<_>>(),
        [
            "p-and-n outcome:row-4,outcome:row-5,outcome:row-7,move:row-6,move:row-8,side:ring-7",
            "copying outcome:rows-4-4,outcome:rows-6-6,move:row-10,move:rows-7-5,win:row-12",
            "values value:row-4,value:row-6,value:row-9,value:rows-6-3,outcome:rows-2-4-6,outcome:rows-6-4",
            "winning move:rows-6-4,move:rows-7-6,value:rows-10-4-3,move:rows-10-4-7-6,side:rows-8-6-4,win:rows-10-7-6",
        ]
    );
}

#[test]
fn a_ready_tasks_name_is_read_as_people_write_it() {
    for link in ["task=Copying", "task=copying.", "task=+copying+", "task=copying)"] {
        assert_eq!(
            Task::of_link(&Query::parse(link)),
            Some(Task::ready(ReadyTask::Copying)),
            "{link}"
        );
    }
    assert_eq!(Task::of_link(&Query::parse("task=P and N")), Some(Task::ready(ReadyTask::PAndN)));
    assert!(problems(&open("task=copyng"))[0].contains("is not one of p-and-n, copying, values"));
    let kayles = open("task=values&game=kayles");
    assert!(kayles.address().to_string().contains("task=value:row-4,"));
}

#[test]
fn a_ready_task_is_two_steps_from_its_link_and_leaves_the_draft_alone() {
    let (mut browser, mut app) = (Browser::default(), open("view=teach&task=move:row-6"));
    configure(&mut app, "share-url=https://example.org/");
    ask(&mut app, Request::ShowList(View::Teach));
    let name = home(&mut app).tasks[1].0;
    choose(&mut app, Setting::Teach, name.name());
    assert_eq!(shared_link(&mut app), "https://example.org/?task=copying&view=practice");

    teach(&mut app, TeachAction::SetClass("7B".into()));
    let mut app = browser.reload(&mut app);
    configure(&mut app, "share-url=https://example.org/");
    assert!(shared_link(&mut app).contains("task-class=7B&task=copying"));
    choose(&mut app, Setting::Teach, "builder");
    assert_eq!(desk(&app).rows.len(), 1);
}

#[test]
fn a_ready_task_can_be_changed_in_the_builder() {
    let mut app = open("teach=copying");
    teach(&mut app, TeachAction::ChangeReady);
    teach(&mut app, Edit::Remove(0));
    assert_eq!((desk(&app).title.as_str(), desk(&app).rows.len()), ("The copycat", 4));
    assert_eq!(desk(&open("view=teach&task=values")).title, "Values and sums");
}

#[test]
fn the_mark_book_knows_a_ready_task_in_any_language_with_no_link() {
    let codes = [("en", "Ana", [1]), ("ar", "Ben", [2])]
        .map(|(lang, name, wrong)| hand_in(&format!("task=p-and-n&lang={lang}"), name, &wrong));
    let mut app = open("view=marks");
    paste(&mut app, &codes.join(" "));
    assert_eq!(pages(&mut app), ["P and N: Ana 1 011111, Ben 1 101111"]);
    ask(&mut app, Request::Show(View::Teach));
    assert_eq!(english(&home(&mut app).marks), "Latest: P and N. Handed in: 2.");
}

#[test]
fn the_slides_are_linked_only_where_they_are() {
    let slides = |link: &str, page: Option<&str>, has_site| {
        let (page_url, searches) = (page.map(Into::into), searches());
        let around = Surroundings { page_url, has_site, searches, ..Default::default() };
        home(&mut App::new(Query::parse(link), around)).lessons.remove(1).pages
    };
    let folder = Some("https://example.org/maths/");
    assert_eq!(
        slides("view=teach", folder, true).unwrap(),
        ["slides/nim-sum/", "slides/nim-sum/pack/"]
    );
    assert_eq!(
        slides("view=teach&lang=es", None, true).unwrap()[0],
        "es/slides/nim-sum/index.html"
    );
    assert_eq!(slides("view=teach", folder, false), None);
}

#[test]
fn the_projector_is_played_turned_and_answered_only_on_request() {
    let (mut browser, mut app) = (Browser::default(), open("view=teach&task=win:row-8,move:row-4"));
    assert_eq!(app.clicker(&key("PageDown")), None);
    teach(&mut app, TeachAction::Project);
    ["PageUp", "PageDown", "PageDown"].iter().for_each(|it| click(&mut app, it));
    let mv = projector(&app).board.scene.targets[1].1;
    teach(&mut app, TeachAction::Projector(ProjectorAction::Board(Gesture::Play(mv))));
    let shown = projector(&app);
    assert_eq!(
        (shown.board.scene.moves, shown.board.scene.stars, shown.answer),
        (vec![mv], vec![], None)
    );

    click(&mut app, ".");
    assert!(english(&projector(&app).answer.unwrap()).starts_with("Only 2-3 wins."));
    assert_eq!(projector(&app).board.scene.stars.len(), 1);
    assert_eq!(app.shortcut(&key("Escape")), None);

    let shown = projector(&reloaded(&mut browser, &mut app));
    assert_eq!((english(&shown.progress).as_str(), shown.answer), ("Question 2 of 2", None));
    click(&mut app, "PageUp");
    assert_eq!(projector(&app).answer, None);

    browser.is_full = true;
    browser.close_tab();
    assert_eq!(reloaded(&mut browser, &mut app).location().cover, None);
}

#[test]
fn the_hardest_questions_come_first_and_name_nobody() {
    for link in ["task=p-and-n", "level=1&kind=outcome&seed=s"] {
        let class =
            [("Zoltan", &[2, 5][..]), ("Quincy", &[5]), ("Xenia", &[5, 2, 1]), ("Yusuf", &[])];
        let (mut browser, mut app) = (Browser::default(), open("view=marks"));
        paste(&mut app, &class.map(|(name, wrong)| hand_in(link, name, wrong)).join(" "));
        app.update(Action::Marks(MarksAction::ProjectHardest));
        let mut seen = Vec::new();
        for _ in 0..3 {
            app = reloaded(&mut browser, &mut app);
            seen.push(english(&projector(&app).progress));
            let all = format!("{:?} {}", app.screen(), app.address());
            assert!(class.iter().all(|(name, _)| !all.contains(name)));
            click(&mut app, "PageDown");
        }
        assert_eq!(
            seen,
            [
                "1 of 3 · question 5 · 25% right",
                "2 of 3 · question 2 · 50% right",
                "3 of 3 · question 1 · 75% right"
            ]
        );
    }
}

/// Each question's board, and the answers.
fn on_paper(app: &App) -> (Vec<String>, usize) {
    let (Content::Teach(TeachScreen::Worksheet(Worksheet { sheets, .. }))
    | Content::Practice(PracticeScreen::Worksheet(Worksheet { sheets, .. }))) =
        app.screen().content
    else {
        panic!("not a worksheet")
    };
    let (SheetContent::Questions { asked, .. }, SheetContent::Key(key)) =
        (&sheets[0].content, &sheets[2].content)
    else {
        panic!()
    };
    (
        asked.iter().map(|(words, it)| format!("{} {}", english(words), it.scene.board)).collect(),
        key.len(),
    )
}

#[test]
fn a_worksheet_has_the_length_that_is_chosen() {
    for (link, has_enough_boards) in
        [("level=2&seed=a", true), ("level=1&kind=value&seed=a", false)]
    {
        let mut app = open(link);
        ask(&mut app, Request::PracticeWorksheet);
        let (usual, _) = on_paper(&app);
        for length in [4, 20, 30] {
            app.update(Action::Practice(PracticeAction::SheetLength(length)));
            let (asked, answers) = on_paper(&app);
            assert_eq!((asked.len(), answers), (length, length));
            assert!(asked.starts_with(&usual[..length.min(10)]));
            let is_repeated = |(index, it)| asked[..index].contains(it);
            assert!(!has_enough_boards || !asked.iter().enumerate().any(is_repeated));
        }
    }
    let mut app = open("teach=values");
    teach(&mut app, TeachAction::ShowWorksheet);
    teach(&mut app, TeachAction::SheetLength(2));
    assert_eq!(on_paper(&app).1, 2);
    teach(&mut app, TeachAction::ShowWorksheet);
    assert_eq!(on_paper(&app).1, 6, "no question is left out unless that is chosen afresh");
}
