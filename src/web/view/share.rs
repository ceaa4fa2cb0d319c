//! A link to this board, lesson or set, as text and as a QR code.

use yew::Html;

use super::{Surroundings, copy::copyable, qr, widgets::*};
use crate::model::{
    app::{Action, App},
    choices::View,
    link::query,
    share::Share,
};

pub fn view(app: &App, around: &Surroundings, send: &Sender) -> Html {
    let share = app.share;
    let what = |text, with_moves| {
        send.button(text, Action::Share(Share { with_moves, ..share }))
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
            Action::Share(Share { locks: !share.locks, ..share }),
        ));
        choices.push(text("p", "note", "Locking removes hints, analysis and the table. It is a courtesy: editing the link undoes it."));
    }
    let link = around.page_url.as_ref().map(|page| format!("{page}?{}", query(&app.shared())));
    let code = link.as_deref().map(qr::view).unwrap_or_default();
    choices.extend(link.map(|link| copyable("Link", link)));
    panel("Share", send, vec![div("share", vec![div("stack", choices), code])])
}
