//! Pupils who hand in codes, and a teacher who reads them.

use dawsons_kayles::model::{
    activity::{
        practice::{PracticeAction, PracticeScreen, Score},
        teach::{Edit, EditorScreen, ResultsScreen, TeachAction, TeachScreen},
    },
    app::{Action, App, Content},
};

use super::driver::*;

/// Answers every question that is left, going wrong where `slips` says so and that can be done.
pub fn finish(app: &mut App, mut slips: impl FnMut(usize) -> bool) {
    while let Some(question) = app.question() {
        if !(slips(question.number) && slip(app)) {
            solve(app);
        }
        go_on(app);
    }
}

pub fn score(app: &App) -> Score {
    match app.screen().content {
        Content::Practice(PracticeScreen::Finished(score, _)) => score,
        other => panic!("not a score: {other:?}"),
    }
}

pub fn sign(app: &mut App, name: &str) -> String {
    app.update(Action::Practice(PracticeAction::Sign(name.into())));
    score(app).hand_in.unwrap().code.unwrap()
}

pub fn hand_in(link: &str, name: &str, wrong: &[usize]) -> String {
    let mut app = open(link);
    finish(&mut app, |number| wrong.contains(&number));
    sign(&mut app, name)
}

pub fn teach(app: &mut App, action: impl Into<TeachAction>) {
    app.update(Action::Teach(action.into()));
}

pub fn add(app: &mut App, typed: &str) {
    teach(app, Edit::AddTyped(typed.into()));
}

pub fn desk(app: &App) -> (EditorScreen, ResultsScreen) {
    match app.screen().content {
        Content::Teach(TeachScreen::Desk(editor, results)) => (*editor, results),
        other => panic!("not the desk: {other:?}"),
    }
}

pub fn paste(app: &mut App, text: &str) -> ResultsScreen {
    teach(app, TeachAction::Paste(text.into()));
    desk(app).1
}
