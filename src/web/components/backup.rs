//! The two buttons of a backup.

use web_sys::HtmlInputElement;

use super::{Button, prelude::*};
use crate::model::book::MOST_BACKUP_BYTES;

#[component]
pub fn BackupButtons(Part { send, .. }: &Part<(), Request>) -> Html {
    let node = use_node_ref();
    let input = node.clone();
    let choose = move |()| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.click();
        }
    };
    let opened = send.reform(Request::OpenBackup);
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise the same file could not be chosen twice.
        input.set_value("");
        if file.size() > MOST_BACKUP_BYTES as f64 {
            return opened.emit(None);
        }
        let opened = opened.clone();
        yew::platform::spawn_local(async move {
            let text = file.text().await.ok().and_then(|text| text.as_string());
            opened.emit(Some(text.unwrap_or_default()));
        });
    };
    html! {
        <>
            <Button label={message!(backup_save)} onclick={send.sending(Request::SaveBackup)} />
            <Button label={message!(backup_open)} onclick={choose} />
            <input ref={node} type="file" hidden=true {onchange} />
        </>
    }
}
