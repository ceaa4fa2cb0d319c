//! A link to this board, lesson or set, as text and as a QR code.

use super::builder::{EmbedBuilder, SavePicture};
use crate::{
    model::{
        activity::Download,
        question::Picture,
        shell::{ShareAction, ShareDialog, SharedThing, ShellAction, WayToShare},
    },
    web::components::*,
};

#[component]
pub fn Share(Part { shown, send }: &Part<Box<ShareDialog>, ShellAction>) -> Html {
    let ShareDialog { subject, lock, fixes_language, way, attributes, .. } = *shown.clone();
    let offers_builder = attributes.is_some();
    let choose = send.reform(ShellAction::Share);
    let subject = match subject {
        SharedThing::Other(words) => html! { <p>{words}</p> },
        SharedThing::Game { with_moves } => html! {
            <div class="joined">
                <Button label={message!(share_start)} pressed={!with_moves} onclick={choose.sending(ShareAction::WithMoves(false))} />
                <Button label={message!(share_game)} pressed={with_moves} onclick={choose.sending(ShareAction::WithMoves(true))} />
            </div>
        },
    };
    html! {
        <Dialog title={message!(share_title)} onclose={send.sending(Request::Close)}>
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
                    <label class="check">
                        <input type="checkbox" checked={fixes_language} onchange={choose.reform(move |_| ShareAction::FixLanguage(!fixes_language))} />
                        {message!(share_language)}
                    </label>
                    <p class="note">{message!(share_language_note)}</p>
                    if let WayToShare::Link(link) = &way {
                        <Copyable name={message!(share_link)} button={message!(share_copy_link)} value={link.clone()} />
                    }
                    if shown.is_local { <p class="note">{message!(share_local)}</p> }
                    if let WayToShare::Notation(notation) = &way {
                        <p class="note">{message!(share_no_page)}</p>
                        <Copyable name={message!(share_notation)} button={message!(share_copy_notation)} value={notation.clone()} />
                    }
                    <div class="buttons">
                        if let Some(attributes) = attributes.filter(|_| !matches!(way, WayToShare::Embed(_))) {
                            <Button key="file" label={message!(share_download)} onclick={send.sending(Request::download(Download::Page { attributes }))} />
                        }
                        if shown.offers_package { <Button key="package" label={message!(teach_package)} onclick={send.sending(Request::Package)} /> }
                    </div>
                    if offers_builder {
                        <Button
                            label={message!(embed_open)}
                            expanded={matches!(way, WayToShare::Embed(_))}
                            onclick={choose.sending(ShareAction::ToggleBuilder)}
                        />
                    }
                    if let Some(shown) = shown.picture.clone() { <Keepsake {shown} {send} /> }
                </div>
                if let WayToShare::Link(link) = &way { <QrCode link={link.clone()} /> }
            </div>
            if let WayToShare::Embed(shown) = way { <EmbedBuilder {shown} {send} /> }
        </Dialog>
    }
}

/// The host saves the picture that is drawn here.
#[component]
fn Keepsake(Part { shown, send }: &Part<Picture, ShellAction>) -> Html {
    html! {
        <div class="keepsake">
            {match shown.clone() {
                Picture::Board(board, _) => html! { <Board shown={*board} /> },
                Picture::Graph(graph) => html! { <div class="picture cloth"><GameGraph {graph} /></div> },
                _ => Html::default(),
            }}
            <div class="stack">
                <h3 class="card-title">{message!(share_picture)}</h3>
                <SavePicture shown={()} {send} />
            </div>
        </div>
    }
}
