//! A link to this board, lesson or set, as text and as a QR code.

use yew::prelude::*;

use super::builder::EmbedBuilder;
use crate::{
    model::{
        activity::{Command, Request},
        shell::{ShareAction, ShareDialog, ShellAction, Subject, WayToShare},
        text::message,
    },
    web::components::{Button, Copyable, Dialog, Part, QrCode, Sends},
};

#[component]
pub fn Share(Part { shown, send }: &Part<ShareDialog, ShellAction>) -> Html {
    let ShareDialog { subject, lock, way } = shown.clone();
    let choose = send.reform(ShellAction::Share);
    let subject = match subject {
        Subject::Other(words) => html! { <p>{words}</p> },
        Subject::Game { with_moves } => html! {
            <div class="joined">
                <Button label={message!(share_start)} pressed={!with_moves} onclick={choose.sending(ShareAction::WithMoves(false))} />
                <Button label={message!(share_game)} pressed={with_moves} onclick={choose.sending(ShareAction::WithMoves(true))} />
            </div>
        },
    };
    html! {
        <Dialog title={message!(share_title)} onclose={send.sending(Request::CloseDialog)}>
            <div class="share">
                <div class="stack">
                    {subject}
                    if let Some(checked) = lock {
                        <label class="check">
                            <input type="checkbox" {checked} onchange={choose.reform(|_| ShareAction::ToggleLock)} />
                            {message!(share_lock)}
                        </label>
                        <p class="note">{message!(share_lock_note)}</p>
                    }
                    if let WayToShare::Link(link) = &way {
                        <Copyable name={message!(share_link)} button={message!(share_copy_link)} value={link.clone()} />
                    }
                    if let WayToShare::Notation { notation, attributes } = &way {
                        <p class="note">{message!(share_no_page)}</p>
                        <Copyable name={message!(share_notation)} button={message!(share_copy_notation)} value={notation.clone()} />
                        <Button label={message!(share_download)} onclick={send.sending(Request::Host(Command::Download(attributes.clone())))} />
                    }
                    <Button
                        label={message!(embed_open)}
                        expanded={matches!(way, WayToShare::Embed(_))}
                        onclick={choose.sending(ShareAction::ToggleBuilder)}
                    />
                </div>
                if let WayToShare::Link(link) = &way { <QrCode link={link.clone()} /> }
            </div>
            if let WayToShare::Embed(shown) = way { <EmbedBuilder {shown} {send} /> }
        </Dialog>
    }
}
