//! Passes each request on to whoever can meet it.

use super::{activities::Activities, routing, screen::window_title};
use crate::model::{
    activity::{
        Dialog, Effect, Outbox, Request, RuleChoice, play::PlayAction, practice::PracticeAction,
    },
    settings::{Feature, PlayRoute, Problem, Setting, View},
    shell::{Overlay, Sharing, Shell, backup, package},
};

/// Meets every request in the outbox, and those that they lead to.
pub fn pass_on_all(shell: &mut Shell, activities: &mut Activities, outbox: &mut Outbox) {
    while !outbox.requests.is_empty() {
        for request in std::mem::take(&mut outbox.requests) {
            pass_on(request, shell, activities, outbox);
        }
    }
}

fn pass_on(request: Request, shell: &mut Shell, activities: &mut Activities, outbox: &mut Outbox) {
    let view = shell.view();
    let shown = activities.get_mut(view);
    if matches!(request, Request::Open(Dialog::Share) | Request::Package) {
        shown.on_share(&shell.context(), outbox);
    }
    match request {
        Request::Set(setting, text) => choose(setting, &text, shell, activities, outbox),
        Request::Show(view) => {
            shown.show_sub_page(None);
            activities.get_mut(view).on_arrival();
            shell.show(view);
        }
        Request::ShowList(view) => {
            shell.show(view);
            let settings = activities.get(view).history_settings().iter();
            outbox.requests.extend(settings.map(|&setting| Request::Set(setting, String::new())));
        }
        Request::Open(dialog) => {
            // Send always opens on what is on screen.
            let subject = shown.shareable(&shell.context()).map(|it| it.subject);
            shell.share.open_on(subject);
            shell.overlay = Overlay::of(dialog, shown.rules(&shell.context()).game.code())
        }
        Request::Close if shell.is_covered() => shell.overlay = Overlay::default(),
        Request::Close => shown.show_sub_page(None),
        Request::Notice(news) => shell.notices.news = Some(news),
        Request::UseRule(game) => {
            shell.show(if shown.rule_choice() == RuleChoice::Fixed { View::Play } else { view });
            shown.use_rule(game, &shell.context(), outbox);
        }
        Request::ResetOpponent => {
            activities.play.set_opponent(PlayRoute::default().opponent, outbox)
        }
        Request::PlayBoard(board) => {
            shell.show(View::Play);
            activities.play.update(PlayAction::PlayBoard(board), &shell.context(), outbox);
        }

        Request::PracticeWorksheet => {
            shell.show(View::Practice);
            activities.practice.update(PracticeAction::ShowWorksheet, &shell.context(), outbox);
        }
        Request::Embed => {
            pass_on(Request::Open(Dialog::Share), shell, activities, outbox);
            (shell.share.shows_more, shell.share.shows_builder) = (true, true);
        }
        Request::Package => {
            let context = &shell.context();
            if let Some(it) = shown.shareable(context).filter(|_| context.allows(Feature::Copying))
            {
                let title = shown.title().unwrap_or(window_title(view, shown, context));
                outbox.ask(Request::download(package(&Sharing::new(shell, it), &title)));
            }
        }
        Request::Save(write) => {
            outbox.effects.extend(shell.memory.apply(write).into_iter().map(Effect::Save))
        }
        Request::SaveBackup => backup::save(&shell.memory, shell.around.today, outbox),
        Request::OpenBackup(text) => {
            shell.notices.news = Some(backup::open(text.as_deref(), &shell.memory, outbox))
        }

        Request::Host(command) => outbox.effects.push(Effect::Command(command)),
    }
}

/// Takes a value from the screen. A bad one gets a message, and does not cost the value that was there.
fn choose(
    setting: Setting,
    text: &str,
    shell: &mut Shell,
    activities: &mut Activities,
    outbox: &mut Outbox,
) {
    if !shell.presentation.lets_choose(setting) {
        return;
    }
    if let Some(view) = setting.view().filter(|&view| view != shell.view()) {
        shell.show(view);
    }
    let owner = setting.view().unwrap_or(View::Play);
    let mut route = routing::route(shell, activities, |view| view == owner);
    if let Err(cause) = route.set(setting, text) {
        return outbox.add_problem(Problem::naming(setting, cause));
    }
    outbox.clear_problem(setting);
    shell.prefer(setting, text, outbox);
    shell.presentation.looks = route.looks.clone();
    activities.get_mut(owner).choose(setting, route, &shell.context(), outbox);
}
