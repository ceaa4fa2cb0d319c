//! Where the marks are kept, their backup, and deleting them.

use crate::{
    model::{
        activity::marks::{BookScreen, Deletion, MarksAction, Storage},
        book::WhoseComputer,
    },
    web::components::*,
};

/// It says nothing where the marks are safe.
#[component]
pub fn Keep(Part { shown, send }: &Part<Storage, MarksAction>) -> Html {
    let own = html! {
        <Button key="own" label={message!(marks_own)} class="primary" control="keep" onclick={send.sending(MarksAction::Keep(true))} />
    };
    let backup = html! { <Button key="backup" label={message!(backup_save)} onclick={send.sending(Request::SaveBackup)} /> };
    let shared = html! { <Button key="shared" label={message!(marks_shared)} onclick={send.sending(MarksAction::Keep(false))} /> };
    let (words, buttons) = match shown {
        Storage::Kept(WhoseComputer::OwnComputer) => return Html::default(),
        Storage::Kept(WhoseComputer::Unasked) => (message!(marks_whose), vec![own, shared]),
        Storage::Kept(WhoseComputer::SharedComputer) => {
            (message!(marks_tab_only), vec![own, backup])
        }
        Storage::Full => (message!(marks_full), vec![backup]),
        Storage::None => (message!(marks_visit_only), vec![backup]),
    };
    let is_full = *shown == Storage::Full;
    html! {
        <section class={classes!("card", "keep", is_full.then_some("full"))}>
            <p key={is_full.to_string()} role={is_full.then_some("alert")}>{words}</p>
            <div key="buttons" class="buttons">{for buttons}</div>
        </section>
    }
}

#[component]
pub fn Upkeep(Part { shown, send }: &Part<Box<BookScreen>, MarksAction>) -> Html {
    html! {
        <div class="upkeep stack small">
            if let Some(reason) = &shown.backup_reason { <p class="due">{reason}</p> }
            <div class="buttons">
                <BackupButtons shown={()} send={send.reform(MarksAction::Ask)} />
                </div>
            <Delete shown={(Deletion::Book, shown.asked.clone())} {send} />
            <p class="note">{message!(results_trust)}</p>
        </div>
    }
}

/// What its button deletes, and the question that is being asked, if any is.
type Deleting = (Deletion, Option<(Deletion, Message)>);

#[component]
pub fn Delete(Part { shown: (deletion, asked), send }: &Part<Deleting, MarksAction>) -> Html {
    let question =
        asked.clone().filter(|(other, _)| other == deletion).map(|(_, question)| question);
    let label = match deletion {
        Deletion::Page => message!(marks_delete_page),
        Deletion::Book => message!(marks_delete),
    };
    let toggle = MarksAction::Confirm(question.is_none().then_some(*deletion));
    html! {
        <div class="deleting stack">
            <Button {label} expanded={question.is_some()} onclick={send.sending(toggle)} />
            if let Some(question) = question {
                <Confirm
                    {question}
                    no={message!(settings_forget_no)}
                    yes={message!(marks_delete_yes)}
                    onno={send.sending(MarksAction::Confirm(None))}
                    onyes={send.sending(MarksAction::Delete(*deletion))}
                />
            }
        </div>
    }
}
