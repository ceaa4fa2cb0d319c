//! A link to this board, lesson or set, as text and as a QR code.

use yew::Html;

use super::{Surroundings, builder, copy::copyable, qr, widgets::*};
use crate::model::{
    app::{Action, App},
    choices::View,
    link::link,
    settings::{Name, lookup},
    share::ShareAction,
};

pub fn view(app: &App, around: &Surroundings, send: &Sender) -> Html {
    let share = &app.share;
    let what = |text, with_moves| {
        send.button(text, Action::Share(ShareAction::WithMoves(with_moves)))
            .pressed(share.with_moves == with_moves)
            .html()
    };
    let mut choices = vec![match app.view() {
        View::Play => {
            div("joined", vec![what("The starting board", false), what("This game", true)])
        }
        View::Learn => {
            paragraph("This link opens the lesson, or the list, that you were looking at.")
        }
        View::Practice => paragraph("Everyone who opens this link gets the same questions."),
        View::Table => paragraph("This link opens the table as you left it."),
    }];
    if !app.settings.is_locked() && app.view() != View::Table {
        choices.push(send.checkbox(
            "Lock analysis away",
            share.locks,
            Action::Share(ShareAction::ToggleLock),
        ));
        choices.push(text("p", "note", "Locking removes hints, analysis and the table. It is a courtesy: editing the link undoes it."));
    }
    let (page, shared) =
        (app.settings.share_url.as_deref().or(around.page_url.as_deref()), app.shared());
    let link = page.map(|page| link(page, &shared));
    let code = link.as_deref().map(qr::view).unwrap_or_default();
    match link {
        // The builder has its own ways to take the game away.
        _ if share.shows_builder => {}
        Some(link) => choices.push(copyable("Link", link)),
        None => {
            let notation = [Name::Board, Name::Moves]
                .map(|name| lookup(&shared, name).map(|value| format!("{}={value}", name.text())));
            choices.push(text("p", "note", "This copy has no public address to link to. Send the notation, or the whole game as one file."));
            choices.push(copyable(
                "Notation",
                notation.into_iter().flatten().collect::<Vec<_>>().join(" "),
            ));
            choices.push(builder::download("Download as one file", &shared, around));
        }
    }
    choices.push(
        send.button("Embed in a web page", Action::Share(ShareAction::ToggleBuilder))
            .expanded(share.shows_builder)
            .html(),
    );
    let builder =
        if share.shows_builder { builder::view(app, page, around, send) } else { Html::default() };
    panel(
        "Share",
        send,
        vec![div("share", vec![div("stack", choices), when(!share.shows_builder, code)]), builder],
    )
}
