use js_sys::{Array, Function, Intl::DateTimeFormat};
use serde::Serialize;
use time::Date;
use wasm_bindgen::JsCast;

use super::{
    storage::{Delete, Keep, Upkeep},
    table::Sheet,
};
use crate::{
    model::{
        activity::marks::{BookScreen, Deletion, MarksAction, MarksScreen, PageCard},
        settings::{Choice, View},
        text::Language,
    },
    web::components::*,
};

#[component]
pub fn MarksView(Part { shown, send }: &Part<MarksScreen, MarksAction>) -> Html {
    match shown.clone() {
        MarksScreen::Book(shown) => html! { <Book {shown} {send} /> },
        // The class is watching, so it does not close on the marks.
        MarksScreen::Projector(shown) => html! {
            <Projector {shown} send={send.reform(MarksAction::Projector)} onclose={send.sending(Request::ShowList(View::Teach))} />
        },
    }
}

#[component]
fn Book(Part { shown, send }: &Part<Box<BookScreen>, MarksAction>) -> Html {
    let (onpaste, report) = (use_reform(send, MarksAction::Paste), &shown.report);
    // Making one is slow, and there may be hundreds of pages.
    let language = use_language();
    let dates = use_memo(language, |&language| date_format(language));
    let card = |page: &PageCard| (page.clone(), page.day.and_then(|day| written(day, &dates)));
    html! {
        <div class="book">
            <Heading title={View::Marks.label()} />
            <div class="open stack">
                <Keep shown={shown.storage} {send} />
                <section class="card">
                    <PasteBox label={message!(marks_paste)} {onpaste} />
                    <div class="report">
                        <div role="status">
                            <p><b>{&report.headline}</b>{" "}{&report.detail}</p>
                            if !report.damaged.is_empty() {
                                <ul class="faults small">for line in &report.damaged { <li>{line}</li> }</ul>
                            }
                        </div>
                        <Button label={message!(marks_undo)} icon={Symbol::Undo} enabled={shown.can_undo} onclick={send.sending(MarksAction::Undo)} />
                    </div>
                </section>
                <section class="card results">
                    if let Some(table) = shown.table.clone() {
                        <Sheet shown={(shown.heading.clone(), table, shown.shown_rows)} {send} />
                        <Delete shown={(Deletion::Page, shown.asked.clone())} {send} />
                    } else if shown.pages.is_empty() {
                        <p class="note">{&shown.heading}</p>
                    } else {
                        <h3 class="page-title">{&shown.heading}</h3>
                        <p class="note">{message!(marks_marking)}</p>
                    }
                </section>
            </div>
            <div class="shelf stack">
                if !shown.pages.is_empty() {
                    <ul class="pages">for shown in shown.pages.iter().map(card) { <Card {shown} {send} /> }</ul>
                }
                <Upkeep shown={shown.clone()} {send} />
            </div>
        </div>
    }
}

#[component]
fn Card(
    Part { shown: (shown, day), send }: &Part<(PageCard, Option<String>), MarksAction>,
) -> Html {
    let onclick = send.sending(MarksAction::Open(shown.key.clone())).reform(|_| ());
    let class = (!shown.class.is_empty()).then(|| Message::verbatim(&shown.class));
    let day = day.as_ref().map(Message::verbatim);
    html! {
        <li>
            <button type="button" aria-current={shown.is_open.then_some("true")} {onclick}>
                <b>{&shown.title}</b>
                <span class="note">for part in class.into_iter().chain(day).chain([shown.count.clone()]) { <span>{part}</span> }</span>
            </button>
        </li>
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DateStyle {
    date_style: &'static str,
    time_zone: &'static str,
    numbering_system: &'static str,
}

fn date_format(language: Language) -> Function {
    let style = DateStyle { date_style: "medium", time_zone: "UTC", numbering_system: "latn" };
    let style = serde_wasm_bindgen::to_value(&style).unwrap_or_default();
    DateTimeFormat::new(&Array::of1(&language.code().into()), style.unchecked_ref()).format()
}

fn written(day: Date, format: &Function) -> Option<String> {
    format.call1(format, &js_sys::Date::new(&day.to_string().into())).ok()?.as_string()
}
