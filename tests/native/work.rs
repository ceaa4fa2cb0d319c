//! Work outlives a reload and a closed tab, and no activity disturbs another.

use crate::common::driver::*;
use dawsons_kayles::model::{
    activity::{
        Dialog, Request,
        explore::{BlankAction, ExploreAction, GraphAction},
        learn::{LearnAction, LearnScreen},
        play::{PlayAction, Start},
        practice::{PracticeAction, PracticeScreen},
    },
    app::{Action, App, Content},
    settings::Setting,
    shell::{FullHeader, Header, Refusal, ShellAction},
    store::{Entry, Item},
};

fn get_wrong(app: &mut App, questions: usize) {
    for _ in 0..questions {
        slip(app);
        go_on(app);
    }
}

fn score_note(app: &App) -> String {
    let Content::Practice(PracticeScreen::Finished(score, _)) = app.screen().content else {
        panic!("no score")
    };
    english(&score.heading.then(score.attempt))
}

#[test]
fn a_set_keeps_its_place_and_a_wrong_answer_stays_wrong() {
    let (mut browser, mut app) = (Browser::default(), open("view=practice&seed=a"));
    get_wrong(&mut app, 3);
    slip(&mut app);
    let reloaded = browser.reload(&mut app);
    assert_eq!(reloaded.question().unwrap().number, 4);
    assert_eq!(reloaded.screen(), app.screen());
}

#[test]
fn a_score_says_which_attempt_it_is() {
    let (mut browser, mut app) = (Browser::default(), open("view=practice&seed=a"));
    get_wrong(&mut app, 10);
    let mut app = browser.reload(&mut app);
    assert_eq!(score_note(&app), "You scored 0 out of 10 Attempt 1.");
    assert_eq!(app.take_events(), [], "a score is sent once");
    for _ in 0..2 {
        app.update(Action::Practice(PracticeAction::StartAgain));
    }
    let mut app = browser.reload(&mut app);
    get_wrong(&mut app, 10);
    assert!(score_note(&app).ends_with("Attempt 2."));
}

#[test]
fn a_link_with_no_seed_returns_to_the_unfinished_set_that_agrees_with_it() {
    let (mut browser, mut app) = (Browser::default(), open("level=2&kind=value&seed=mine"));
    get_wrong(&mut app, 2);
    browser.save(&mut app);
    for (link, number) in
        [("view=practice", 3), ("level=2", 3), ("level=3", 1), ("level=2&kind=value&seed=other", 1)]
    {
        assert_eq!(browser.open(link).question().unwrap().number, number, "{link}");
    }
    get_wrong(&mut app, 8);
    browser.save(&mut app);
    assert_eq!(browser.open("view=practice").question().unwrap().number, 1);
}

#[test]
fn a_set_outlives_whatever_is_done_elsewhere() {
    let (mut browser, mut app) = (Browser::default(), open("level=2&seed=a"));
    get_wrong(&mut app, 3);
    let asked = app.question();
    for (setting, text) in [
        (Setting::Level, "3"),
        (Setting::Level, "2"),
        (Setting::Game, "kayles"),
        (Setting::Game, ""),
    ] {
        choose(&mut app, setting, text);
        app.think(&mut dawsons_kayles::engine::Budget(1000)).unwrap();
    }
    choose(&mut app, Setting::View, "play");
    act(&mut app, Start::NewGame);
    let mut app = browser.reload(&mut app);
    assert_eq!(app.question(), None);
    choose(&mut app, Setting::View, "practice");
    assert_eq!(app.question(), asked);
}

fn press_learn(app: &mut App) {
    let Header::Full(FullHeader { tabs, .. }) = app.screen().header else { panic!("no header") };
    ask(app, tabs[2].request.clone());
}

#[test]
fn a_lesson_outlives_settings_the_list_and_a_reload() {
    let (mut browser, mut app) = (Browser::default(), open("lesson=mex"));
    pass(&mut app, 1);
    ask(&mut app, Request::Open(Dialog::Settings));
    press_learn(&mut app);
    assert_eq!(app.question().unwrap().number, 2);
    press_learn(&mut app);
    assert_eq!(app.question(), None);
    let mut app = browser.reload(&mut app);
    choose(&mut app, Setting::Lesson, "mex");
    assert_eq!(app.question().unwrap().number, 2);
    app.update(Action::Learn(LearnAction::StartAgain));
    assert_eq!(app.question().unwrap().number, 1);
}

#[test]
fn a_finished_lesson_stays_over_a_reload_but_starts_again_when_chosen() {
    let (mut browser, mut app) = (Browser::default(), open("lesson=mex"));
    pass(&mut app, 7);
    let mut app = browser.reload(&mut app);
    assert!(app.question().is_some_and(|it| it.number == 7 && it.verdict.is_some()));
    choose(&mut app, Setting::Lesson, "");
    choose(&mut app, Setting::Lesson, "mex");
    assert_eq!(app.question().unwrap().number, 1);
}

#[test]
fn the_blank_chart_keeps_its_guesses_and_marks() {
    let (mut browser, mut app) = (Browser::default(), open("table=blank-values"));
    let blank = app.screen();
    for action in
        [BlankAction::Guess(4), BlankAction::Guess(4), BlankAction::Guess(0), BlankAction::Check]
    {
        app.update(Action::Explore(ExploreAction::Blank(action)));
    }
    assert_ne!(app.screen(), blank);
    assert_eq!(browser.reload(&mut app).screen(), app.screen());
}

#[test]
fn clearing_a_chart_or_a_graph_can_be_undone() {
    use ExploreAction::{Blank, Graph};
    let chart = [BlankAction::Guess(4), BlankAction::Clear, BlankAction::UndoClear].map(Blank);
    let graph = [GraphAction::Choose(0), GraphAction::Clear, GraphAction::UndoClear].map(Graph);
    for (link, [guess, clear, undo]) in
        [("table=blank", chart), ("board=row-6&graph-marks=blank", graph)]
    {
        let mut app = open(link);
        app.update(Action::Explore(guess));
        let filled = app.screen();
        for action in [clear.clone(), clear] {
            app.update(Action::Explore(action));
            assert_ne!(app.screen(), filled);
        }
        app.update(Action::Explore(undo));
        assert_eq!(app.screen(), filled);
    }
}

#[test]
fn each_seed_of_the_challenge_keeps_its_own_progress() {
    let mut browser = Browser::default();
    for (seed, steps) in [("monday", 2), ("friday", 1)] {
        let mut app = browser.open(&format!("lesson=challenge&seed={seed}"));
        assert_eq!(app.question().unwrap().number, 1);
        pass(&mut app, steps);
        assert_eq!(browser.reload(&mut app).question(), app.question());
    }
    let number =
        |seed| browser.open(&format!("lesson=challenge&seed={seed}")).question().unwrap().number;
    assert_eq!(["monday", "friday"].map(number), [3, 2]);
}

#[test]
fn a_lesson_that_is_to_be_handed_in_stays_finished_when_it_is_chosen() {
    let mut app = open("lesson=sums&task-class=7B");
    pass(&mut app, 3);
    choose(&mut app, Setting::Lesson, "");
    choose(&mut app, Setting::Lesson, "sums");
    assert_eq!(app.question().unwrap().number, 3);
}

#[test]
fn a_set_or_a_lesson_for_another_class_opens_unanswered() {
    for link in ["seed=exit&kind=outcome", "kind=outcome", "lesson=sums", "lesson=challenge&seed=a"]
    {
        let (mut browser, mut app) = (Browser::default(), open(&format!("{link}&task-class=7B")));
        pass(&mut app, 2);
        let number = |app: App| app.question().unwrap().number;
        assert_eq!(number(browser.reload(&mut app)), 3, "{link}");
        let opened = |class| number(browser.open(&format!("{link}&task-class={class}")));
        assert_eq!(["7B", "8C", ""].map(opened), [3, 1, 1], "{link}");
    }
}

#[test]
fn a_lesson_that_was_handed_in_can_be_cleared_for_the_next_pupil() {
    let (mut browser, link) = (Browser::default(), "lesson=sums&task-class=7B");
    let mut app = browser.open(link);
    pass(&mut app, 3);
    app.update(Action::Learn(LearnAction::Sign("Jo".into())));
    browser.save(&mut app);
    let mut next = browser.open(link);
    assert!(matches!(next.screen().content, Content::Learn(LearnScreen::HandIn(_))));
    next.update(Action::Learn(LearnAction::ClearForNextPupil));
    assert_eq!(next.screen(), open(link).screen());
    browser.save(&mut next);
    assert!(!format!("{browser:?}").contains("Jo"));
}

#[test]
fn an_invented_rule_outlives_a_reload() {
    let (mut browser, mut app) = (Browser::default(), open(""));
    ask(&mut app, Request::Open(Dialog::Rule));
    app.update(Action::Shell(ShellAction::Invent("0.3071".parse().unwrap())));
    let mut reloaded = browser.reload(&mut app);
    reloaded.update(Action::GoTo(app.location()));
    assert_eq!(reloaded.screen().content, app.screen().content);
    assert!(format!("{:?}", app.screen()).contains("0.3071"));
}

#[test]
fn settings_offers_the_rules_only_where_they_are_the_ones_on_screen() {
    let offers_rules = |link| {
        let mut app = open(link);
        ask(&mut app, Request::Open(Dialog::Settings));
        let Content::Settings(dialog) = app.screen().content else { panic!("no settings") };
        dialog.menus.iter().any(|menu| matches!(menu.setting, Setting::Game | Setting::Ending))
    };
    assert_eq!(["", "view=table", "view=practice"].map(offers_rules), [true; 3]);
    assert_eq!(
        ["puzzle=3", "lesson=mex", "task=move:row-4", "view=teach"].map(offers_rules),
        [false; 4]
    );
}

#[test]
fn a_game_that_new_rules_end_out_of_sight_is_spoken_of_and_can_be_had_back() {
    let mut app = open("view=table&board=ring-9&moves=1-2,4-5");
    choose(&mut app, Setting::Game, "kayles");
    assert!(english(&app.screen().notice.unwrap()).contains("Undo"));
    act(&mut app, PlayAction::Undo);
    assert_eq!((app.state().game.as_str(), moves(&app).len()), ("dawsons-kayles", 2));
}

#[test]
fn forgetting_clears_the_set_that_is_open() {
    let mut app = open("view=practice&seed=a");
    get_wrong(&mut app, 3);
    app.update(Action::Shell(ShellAction::Forget));
    assert_eq!(app.question().unwrap().number, 1);
}

#[test]
fn a_failed_save_is_said_once_and_the_work_lasts_for_the_visit() {
    let mut app = open("view=practice&seed=a");
    get_wrong(&mut app, 3);
    let tell = |app: &mut App, action| app.update(Action::Shell(action));
    tell(&mut app, ShellAction::Refused(Refusal::Save));
    assert_eq!(app.problems().len(), 1);
    tell(&mut app, ShellAction::DismissProblems);
    tell(&mut app, ShellAction::Refused(Refusal::Save));
    tell(
        &mut app,
        ShellAction::StoredElsewhere(dawsons_kayles::model::store::ItemName::Work, None),
    );
    assert_eq!((app.problems().len(), app.question().unwrap().number), (0, 4));
}

/// Users' browsers hold this. Every later release must read it.
const VERSION_1: &str = "version 1
lesson:mirror=attempt=1&seed=k&marks=&done=start+move_1-2+move_7-8
set:seed:class%207b&game:dawsons-kayles&ending:normal&level:1&kind:all&set:1=attempt=2&seed=class+7b&marks=10&done=N
chart:game:dawsons-kayles&ending:normal&table:blank=written=0__1&checked=true
game:board:row-4&first:you&opponent:easy&seed:s&game:dawsons-kayles&ending:normal=undos=2&hints=1&analysed=true&opponent=easy&changed=false&resumed=false&moves=2-3";

#[test]
fn version_1_opens_whole() {
    let browser = Browser::with_items([Item::default(), Item::read(Some(VERSION_1)).unwrap()]);
    assert_eq!(browser.open("lesson=mirror").question().unwrap().current, "xxooxoxxox");
    let set = browser.open("view=practice&seed=class+7b");
    assert_eq!(english(&question_screen(&set).progress), "2 right so far");
    assert!(set.question().is_some_and(|it| it.number == 3 && it.verdict.is_some()));
    assert!(
        format!("{:?}", browser.open("table=blank").screen()).contains(r#"("right", Number(2))"#)
    );
    let result =
        game_screen(&browser.open("board=row-4&moves=2-3&opponent=easy&seed=s")).result.unwrap();
    assert_eq!(
        english(&result.summary.unwrap()),
        "Undos: 2. Hints: 1. The analysis or “Why?” was used."
    );
}

#[test]
fn damaged_work_still_gives_a_question() {
    for fields in [
        "",
        "marks=11111111111111111",
        "done=back+move_99+9_P+9_3+4294967295+move_1-2&attempt=x",
        "marks=1&back=99&slips=18446744073709551615",
    ] {
        let mut work = Item::default();
        work.remember(&Entry::Work("lesson:mex".into(), fields.into()));
        assert!(
            Browser::with_items([Item::default(), work]).open("lesson=mex").question().is_some(),
            "{fields}"
        );
    }
}

#[test]
fn only_the_oldest_counts_of_help_make_room() {
    let mut item = Item::default();
    (0..150).for_each(|number| item.remember(&Entry::Work(format!("set:{number}"), String::new())));
    (0..150)
        .for_each(|number| item.remember(&Entry::Tally(format!("game:{number}"), String::new())));
    let games: Vec<_> = item.of_kind("game").map(|(name, _)| name).collect();
    assert_eq!(
        (item.of_kind("set").count(), games.len(), games[0], games[99]),
        (150, 100, "149", "50")
    );
}
