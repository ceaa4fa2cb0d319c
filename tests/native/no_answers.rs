//! No screen gives an answer away before the pupil's first try.

use dawsons_kayles::model::{
    activity::{Location, play::PlayAction, practice::PracticeScreen},
    shell::FullHeader,
};

use crate::common::{class::*, driver::*};
use dawsons_kayles::model::{
    activity::{Dialog, Request},
    app::{Action, App, Content},
    homework::SheetContent,
    question::{RowValues, RunAction},
    settings::{Choice, Query, Setting, TaskRoute, View},
    shell::{Header, ShareAction, ShellAction, WayToShare},
};
use strum::VariantArray;

const TASK: &str = "task=outcome:row-5,outcome:row-4";

/// The app after each request that leads to another screen, whether or not a button offers it.
fn every_way_out(link: &str) -> Vec<App> {
    use Dialog::*;
    let dialogs = [About, Rule, Settings, Share];
    let mut actions: Vec<Action> = [Request::Embed, Request::Package, Request::PracticeWorksheet]
        .into_iter()
        .chain(dialogs.map(Request::Open))
        .chain(View::VARIANTS.iter().map(|&view| Request::Show(view)))
        .chain([Request::Set(Setting::Analysis, "on".into())])
        .map(|request| Action::Shell(request.into()))
        .collect();
    actions.push(Action::Play(PlayAction::SetUp));
    actions.extend(
        [ShareAction::ToggleMore, ShareAction::ToggleBuilder]
            .map(|it| Action::Shell(ShellAction::Share(it))),
    );
    actions.extend(View::VARIANTS.iter().map(|view| {
        Action::GoTo(Location {
            settings: format!("view={}", view.name()),
            cover: Some("worksheet".into()),
        })
    }));
    let after = |app: &App| {
        let one = |action: &Action| {
            let mut app = app.clone();
            app.update(action.clone());
            app
        };
        actions.iter().map(one).collect::<Vec<_>>()
    };
    after(&open(link)).iter().flat_map(after).collect()
}

#[test]
fn a_tasks_link_shows_the_task_and_nothing_else() {
    let Header::Full(FullHeader { tabs, offers_share, .. }) = open(TASK).screen().header else {
        panic!()
    };
    assert!(tabs.is_empty() && !offers_share);
    for mut app in every_way_out(TASK) {
        let content = app.screen().content;
        assert!(
            matches!(
                content,
                Content::Practice(PracticeScreen::Asking { .. })
                    | Content::About
                    | Content::Settings(_)
            ),
            "{content:?}"
        );
        assert_eq!(app.take_commands(), []);
    }
}

#[test]
fn a_locked_link_leads_to_no_key_no_analysis_and_no_fresh_copy() {
    for link in
        [&format!("{TASK}&controls=full"), "level=2&seed=a", "lesson=sums", "board=rows-6-4"]
    {
        for mut app in every_way_out(&format!("{link}&analysis=locked")) {
            assert_eq!(app.take_commands(), [], "{link}");
            match app.screen().content {
                Content::Share(share) => {
                    assert!(share.attributes.is_none() && !share.offers_package, "{link}");
                    assert!(!matches!(share.way, WayToShare::Embed(_)), "{link}");
                }
                Content::Practice(PracticeScreen::Worksheet(worksheet)) => {
                    assert!(
                        !worksheet
                            .sheets
                            .iter()
                            .any(|it| matches!(it.content, SheetContent::Key(_)))
                    );
                }
                Content::Play(_) => assert_eq!(game_screen(&app).analysis, None),
                Content::Explore(_) | Content::Teach(_) | Content::Marks(_) => panic!("{link}"),
                _ => {}
            }
        }
    }
}

#[test]
fn the_teachers_own_address_holds_no_task() {
    for view in ["teach", "marks"] {
        let mut app = open(&format!("view={view}&{TASK}&task-title=Week&task-class=7B"));
        settle(&mut app);
        assert_eq!(app.address().only(TaskRoute::SETTINGS), Query::default());
        assert!(app.has_private_link(), "even a faulty link is not left in the address");
    }
    let address = open(&format!("view=teach&{TASK}")).address().to_string();
    assert_eq!(desk(&open(&address)).rows, []);
}

#[test]
fn the_values_of_rows_stop_short_of_the_row_that_is_asked_about() {
    for kind in ["value", "outcome", "side"] {
        let mut app = open(&format!("task={kind}:row-9,value:row-2"));
        app.update(in_run(&app, RunAction::ToggleRowValues));
        let Some(RowValues::Open(values)) = question_screen(&app).row_values else {
            panic!("no values")
        };
        assert_eq!(values.last().unwrap().0, 8);
    }
}
