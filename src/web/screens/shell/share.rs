//! Send: a link to what is on screen, and one step further all the choices.

use super::builder::{EmbedBuilder, SavePicture};
use crate::{
    model::{
        activity::Download,
        question::Picture,
        shell::{ShareAction, ShareDialog, ShellAction, WayToShare},
    },
    web::components::*,
};

#[component]
pub fn Share(Part { shown, send }: &Part<Box<ShareDialog>, ShellAction>) -> Html {
    let local = html! { if shown.is_local { <p class="note">{message!(share_local)}</p> } };
    let more = html! { if shown.shows_more { <More shown={shown.clone()} {send} /> } };
    let with_choices = |way: Html, beside: Html| {
        html! {
            <div class="share">
                <div class="stack">
                    <p>{&shown.subject}</p>
                    {way}
                    {local.clone()}
                    <Button label={message!(share_more)} class="more" expanded={shown.shows_more} onclick={send.sending(ShellAction::Share(ShareAction::ToggleMore))} />
                    {more.clone()}
                </div>
                {beside}
            </div>
        }
    };
    let (title, content) = match &shown.way {
        WayToShare::Link(link) => (
            message!(share_title),
            with_choices(
                html! { <Link key={link.clone()} link={link.clone()} /> },
                html! { <QrCode link={link.clone()} /> },
            ),
        ),
        WayToShare::Notation(notation) => (
            message!(share_title),
            with_choices(
                html! {
                    <>
                        <p class="note">{message!(share_no_page)}</p>
                        <Copyable name={message!(share_notation)} button={message!(share_copy_notation)} value={notation.clone()} />
                    </>
                },
                Html::default(),
            ),
        ),
        WayToShare::Embed(builder) => (
            message!(embed_open),
            html! {
                <EmbedBuilder shown={(**builder).clone()} {send}>{local.clone()}{more.clone()}</EmbedBuilder>
            },
        ),
    };
    html! { <Dialog {title} onclose={send.sending(Request::Close)}>{content}</Dialog> }
}

#[autoprops]
#[component]
fn Link(link: &AttrValue) -> Html {
    let (onclick, said) =
        use_sending(link.clone(), message!(share_copied), message!(share_not_sent));
    html! {
        <Copyable name={message!(share_link)} button={message!(share_copy_link)} value={link} {said}>
            <Button label={message!(share_send_link)} class="primary" {onclick} />
        </Copyable>
    }
}

#[component]
fn More(Part { shown, send }: &Part<Box<ShareDialog>, ShellAction>) -> Html {
    let ShareDialog { from_start, lock, fixes_language, way, attributes, .. } = *shown.clone();
    let (offers_builder, shows_builder) =
        (attributes.is_some(), matches!(way, WayToShare::Embed(_)));
    let choose = send.reform(ShellAction::Share);
    html! {
        <>
            if let Some(from_start) = from_start {
                <div class="choices">
                    <Button label={message!(share_game)} pressed={!from_start} onclick={choose.sending(ShareAction::FromStart(false))} />
                    <Button label={message!(share_start)} pressed={from_start} onclick={choose.sending(ShareAction::FromStart(true))} />
                </div>
            }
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
            <div class="buttons">
                if let Some(attributes) = attributes.filter(|_| !shows_builder) {
                    <Button key="file" label={message!(share_download)} onclick={send.sending(Request::download(Download::Page { attributes }))} />
                }
                if shown.offers_package { <Button key="package" label={message!(teach_package)} onclick={send.sending(Request::Package)} /> }
            </div>
            if offers_builder {
                <Button label={if shows_builder { message!(embed_leave) } else { message!(embed_open) }} onclick={choose.sending(ShareAction::ToggleBuilder)} />
            }
            if let Some(shown) = shown.picture.clone() { <Keepsake {shown} {send} /> }
        </>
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
