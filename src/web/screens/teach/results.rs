//! How the class did.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    model::{
        activity::teach::{HardestCard, ResultsScreen, ResultsTable, TeachAction},
        homework::{Mark, Pupil},
        text::{Message, Offer, message},
    },
    web::components::{Board, Button, Card, Part, PasteBox, Sends, use_language},
};

#[component]
pub fn Results(Part { shown, send }: &Part<ResultsScreen, TeachAction>) -> Html {
    html! {
        <Card title={message!(results_title)} class="results">
            <PasteBox label={message!(results_paste)} value={shown.text.clone()} oninput={send.reform(TeachAction::Paste)} />
            <div class="panel-head">
                <p role="status"><b>{&shown.summary}</b></p>
                <Button label={message!(results_clear)} enabled={!shown.text.is_empty()} onclick={send.sending(TeachAction::Paste(String::new()))} />
            </div>
            if let Some(table) = shown.table.clone() {
                <Table shown={table.clone()} {send} />
                if let Some(shown) = table.hardest.clone() { <Hardest {shown} {send} /> }
                <Button label={message!(results_download)} onclick={send.sending(TeachAction::DownloadResults)} />
            }
            if !shown.faults.is_empty() {
                <h3 class="card-title">{message!(fault_title)}</h3>
                <ul class="faults small">for fault in &shown.faults { <li>{fault}</li> }</ul>
            }
            for Offer { label, action } in shown.others.clone() { <Button {label} onclick={send.sending(TeachAction::Mark(action))} /> }
            <p class="note">{message!(results_trust)}</p>
        </Card>
    }
}

/// Its cells are bare text, since there may be forty thousand of them.
#[component]
fn Table(Part { shown, .. }: &Part<Rc<ResultsTable>, TeachAction>) -> Html {
    let language = use_language();
    let [right, wrong] = [message!(practice_mark_right), message!(practice_mark_wrong)]
        .map(|it| AttrValue::from(language.say(&it)));
    let row = |pupil: &Pupil| {
        html! {
            <tr>
                <th scope="row">
                    <bdi translate="no">{&pupil.name}</bdi>
                    if pupil.attempt != 1 { <small class="note">{message!(results_attempt_number, number = pupil.attempt)}</small> }
                </th>
                for &mark in &pupil.marks {
                    if mark == Mark::Right { <td class="right">{right.clone()}</td> } else { <td class="wrong">{wrong.clone()}</td> }
                }
                <td>{message!(results_scored, score = pupil.score(), length = pupil.marks.len())}</td>
            </tr>
        }
    };
    html! {
        <>
            <div class="scroller" tabindex="0" role="group" aria-label={language.say(&shown.title)}>
                <table>
                    <caption>{&shown.title}</caption>
                    <thead>
                        <tr>
                            <th scope="col">{message!(results_name)}</th>
                            for number in 1..=shown.right.len() { <th scope="col">{Message::verbatim(number)}</th> }
                            <th scope="col">{message!(results_score)}</th>
                        </tr>
                    </thead>
                    <tbody>{for shown.pupils.iter().map(row)}</tbody>
                    <tfoot>
                        <tr>
                            <th scope="row">{message!(results_right)}</th>
                            for count in &shown.right { <td>{Message::verbatim(count)}</td> }
                            <td />
                        </tr>
                    </tfoot>
                </table>
            </div>
            if !shown.note.is_empty() { <p class="note">{&shown.note}</p> }
        </>
    }
}

#[component]
fn Hardest(Part { shown, send }: &Part<HardestCard, TeachAction>) -> Html {
    html! {
        <div class="hardest">
            if let Some((_, board)) = &shown.mistake { <Board shown={board.clone()} /> }
            <div class="stack">
                <p><b>{&shown.headline}</b></p>
                if let Some((words, _)) = &shown.mistake {
                    <p>{words}</p>
                    <Button label={message!(results_project)} onclick={send.sending(TeachAction::ProjectMarked(shown.index))} />
                }
            </div>
        </div>
    }
}
