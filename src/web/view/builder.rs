//! The Embed section of Share: choose settings, see the result, and take it away.

use wasm_bindgen::JsValue;
use yew::{prelude::*, virtual_dom::VTag};

use super::{
    Surroundings,
    board::{self, Scene},
    copy::copyable,
    field::field,
    widgets::*,
};
use crate::model::{
    app::{Action, App},
    choices::{Controls, Reveal, View},
    link::{link, query},
    record::Record,
    settings::Name,
    share::ShareAction,
    snippet,
    thinking::outcome_now,
    words::{WORKING, analysis::who_wins},
};

pub fn view(app: &App, page: Option<&str>, around: &Surroundings, send: &Sender) -> Html {
    let (embed, written) = (&app.share.embed, app.embedded());
    let record = app.shared_record();
    let menu = |label, name| send.menu_for(set_embed, label, name, embed);
    let label = field(
        "Name for screen readers",
        embed.label.clone().unwrap_or_default(),
        None,
        |text| set_embed(Name::Label, text),
        send,
    );
    let height = height(app, &record);
    let mut takeaways = vec![
        div(
            "form",
            vec![
                menu("Controls", Name::Controls),
                when(!app.shares_locked(), menu("Analysis", Name::Analysis)),
                menu("Rows", Name::Layout),
                menu("Theme", Name::Theme),
                menu("Computer’s pace", Name::Pace),
                tag("label", "menu", vec![text("span", "", "Name for screen readers"), label]),
            ],
        ),
        live("", vec![app.share.embed_problem.as_deref().map(paragraph).unwrap_or_default()]),
        text("h3", "card-title", "Tag: for a site that allows scripts"),
        copyable("Tag", snippet::tag(page, &written, height)),
    ];
    if let Some(page) = page {
        takeaways.push(text("h3", "card-title", "Iframe: for one that does not"));
        takeaways.push(copyable("Iframe", snippet::iframe(page, &written, height)));
        takeaways.push(text("h3", "card-title", "Address: for a plain link"));
        takeaways.push(copyable("Address", link(page, &written)));
    }
    takeaways.push(download("Download with these settings", &written, around));

    // The real element, made afresh for each change. `data-preview` keeps its events to itself.
    let mut preview = VTag::new("dawsons-kayles");
    preview.add_attribute("data-preview", "");
    for (name, value) in &written {
        preview.add_attribute(name.text(), value.clone());
    }
    let verdict = outcome_now(&record.board(), record.rules)
        .map_or(WORKING.into(), |outcome| who_wins(outcome, record.sides(app.play.opponent())));
    let shown = vec![
        text("h3", "card-title", "Preview"),
        when(
            app.view() == View::Play && !app.settings.is_locked(),
            text("p", "who-wins", &verdict),
        ),
        div("", vec![keyed(query(&written), "", vec![preview.into()])]),
    ];
    div("share builder", vec![div("stack", takeaways), div("stack", shown)])
}

fn set_embed(name: Name, value: String) -> Action {
    Action::Share(ShareAction::SetEmbed(name, value))
}

pub fn download(text: &str, written: &[(Name, String)], around: &Surroundings) -> Html {
    let (save, attributes) = (around.download.clone(), JsValue::from(snippet::attributes(written)));
    Button::new(text, Callback::from(move |_| drop(save.call1(&JsValue::NULL, &attributes)))).html()
}

/// Enough pixels for the embed at the snippet's width, so that the article does not jump as it loads.
fn height(app: &App, record: &Record) -> i32 {
    let embed = &app.share.embed;
    if app.view() != View::Play {
        return 900;
    }
    let shows = |layer| embed.analysis.shows(layer) && !app.shares_locked();
    let scene = Scene::of_record(record, embed.layout);
    let board = board::height(&scene, snippet::WIDTH) + if scene.frame.is_some() { 10 } else { 0 };
    if embed.controls == Controls::None {
        return board + if shows(Reveal::Outcome) { 60 } else { 0 };
    }
    let status = if scene.frame.is_some() { 60 } else { 0 };
    let controls = if embed.controls == Controls::Full { 270 } else { 110 };
    let table =
        if shows(Reveal::Values) { 80 + 25 * record.board().rows().len().min(9) as i32 } else { 0 };
    board + status + controls + table + if shows(Reveal::Outcome) { 300 } else { 0 }
}
