//! A seeded monkey at the model: nothing panics, no state is illegal, the link always works, and
//! every message on every screen can be said.

pub mod actions;

use std::{
    collections::{HashMap, HashSet},
    mem::discriminant,
};

use crate::common::driver::*;
use actions::{any_action, any_value};
use dawsons_kayles::{
    engine::{Budget, random::Random},
    model::{
        activity::{
            GameState, Request,
            play::{PlayAction, PlayScreen, ReplayAction, Review},
            practice::PracticeScreen,
        },
        app::{Action, App, Content},
        board::Light,
        settings::*,
    },
};
use strum::VariantArray;

/// A replay opens again at its step, and not in a game that was played on from there.
fn kept_state(app: &App) -> GameState {
    let mut back = app.clone();
    act(&mut back, PlayAction::Replay(ReplayAction::Return));
    back.state()
}

fn check(app: &App, content: &Content) {
    let (game, record) = (app.game(), app.game().record());
    let replayed =
        record.moves().iter().try_fold(record.start(), |board, &mv| board.play(mv, record.rules));
    assert_eq!(replayed, Ok(record.board()));
    assert!(record.board().size() <= record.rules.most_places());
    assert_ne!(game.to_move().is_some(), game.winner().is_some());

    // These two may outlast the board or the table that they fitted.
    let link = app.address().without(&[Setting::Mark, Setting::Range]);
    let restored = open_link(Query::parse(&link.to_string()), "elsewhere", None);
    assert_eq!(restored.state(), kept_state(app));
    // Programs get these in English, whichever language has been loaded.
    let keys = app.problems().into_iter().flat_map(|message| message.0).map(|it| it.key);
    for key in keys.filter(|key| !key.starts_with("refused_")) {
        assert!(include_str!("../../../locales/en/errors.ftl").contains(key), "{key}");
    }
    // Only a task with nothing to ask keeps its faults in the address.
    if !restored.problems().is_empty() {
        let link = app.address().with(Setting::View, &View::Practice);
        let task = open_link(link, "elsewhere", None).screen().content;
        assert!(
            matches!(task, Content::Practice(PracticeScreen::Empty(..))),
            "{:?}",
            restored.problems()
        );
    }

    let Content::Play(PlayScreen::Game(screen)) = content else { return };
    let legal = record.board().moves(record.rules);
    let mut lit = screen
        .board
        .lights
        .iter()
        .filter(|(light, _)| matches!(light, Light::Chosen | Light::Reply));
    assert!(screen.board.scene.is_editing || lit.all(|(_, mv)| legal.contains(mv)));
    let headline = screen.board.middle.as_ref().map(|middle| &middle.status.headline);
    let said = [
        screen.why.as_ref().map(|why| &why.words),
        screen.hint.as_ref().map(|hint| &hint.words),
        headline,
    ];
    assert!(said.into_iter().flatten().all(|message| !english(message).is_empty()));
    if let Some(Review::Ready { moments, .. }) =
        screen.result.as_ref().and_then(|it| it.review.as_ref())
    {
        assert_eq!(moments.len(), record.moves().len() + 1);
    }
}

/// Only moves that were merely tried out, and a second try at a finished game, are not kept.
fn check_reload(app: &App, reloaded: App) {
    let kept = |app: &App| app.question().map(|it| (it.kind, it.number, it.verdict));
    let view = Route::read(&app.address()).0.common.view;
    let mut uncovered = app.clone();
    ask(&mut uncovered, Request::Close);
    let has_no_question = view == View::Practice
        && matches!(uncovered.screen().content, Content::Practice(PracticeScreen::Empty(..)));
    if matches!(view, View::Puzzles | View::Learn | View::Practice) && !has_no_question {
        assert_eq!(kept(&reloaded), kept(app));
    }
    assert_eq!(reloaded.state(), kept_state(app));
}

#[test]
fn a_hundred_thousand_actions() {
    let mut random = Random::new("monkey", "");
    let (mut app, mut stale, mut screens) = (open(""), None, HashSet::new());
    let (mut games_finished, mut searches_interrupted) = (0, 0);
    let mut browser = Browser::default();
    let (mut changes_in, mut before) = (HashMap::new(), app.screen().content);
    for step in 0..100_000 {
        let was_over = app.game().winner().is_some();
        match random.below(40) {
            0 => {
                let setting = random.pick(Setting::VARIANTS).unwrap();
                let given = [Setting::Board, Setting::Ending, setting]
                    .map(|it| (it, any_value(it, &mut random)));
                let changed = [setting, Setting::Analysis, Setting::Controls];
                app.configure(Query::from_iter(given), &changed, Query::default());
            }
            1 => stale.take().into_iter().for_each(|reply| app.update(reply)),
            2..=14 => app.alarm().into_iter().for_each(|alarm| app.update(Action::Reply(alarm))),
            _ => app.update(any_action(&app, &mut random)),
        }
        stale = stale.or(app.alarm().map(Action::Reply));
        searches_interrupted += usize::from(app.think(&mut Budget(100)).is_err());
        games_finished += usize::from(!was_over && app.game().winner().is_some());

        browser.save(&mut app);
        if step % 10 == 0 {
            check_reload(&app, browser.reload(&mut app.clone()));
        }
        let content = app.screen().content;
        screens.insert(discriminant(&content));
        check(&app, &content);
        if discriminant(&content) == discriminant(&before) && content != before {
            let view = Route::read(&Query::parse(&app.location().settings)).0.common.view;
            *changes_in.entry(view.name()).or_insert(0) += 1;
        }
        before = content;
    }
    assert!(
        games_finished > 200 && searches_interrupted > 200,
        "{games_finished} {searches_interrupted}"
    );
    assert_eq!(screens.len(), 11, "every screen");
    let is_covered = |view: &View| changes_in.get(view.name()) > Some(&300);
    assert!(View::VARIANTS.iter().all(is_covered), "{changes_in:?}");
}
