//! The Embed section of Send.

use strum::VariantArray;
use yew::virtual_dom::VTag;

use crate::{
    model::{
        activity::Download,
        board::Thumbnail,
        settings::{Theme, Value},
        shell::{
            Builder, Colour, Colours, ControlSwitch, Embed, EmbedCode, EmbedKind, RecordingAction,
            RecordingScreen, ShareAction, ShellAction,
        },
    },
    web::components::*,
};

#[autoprops]
#[component]
pub fn EmbedBuilder(
    shown: &Builder,
    send: &Callback<ShellAction>,
    /// The choices that an embed has in common with a link.
    children: &Html,
) -> Html {
    let Builder { kind, recording, switches, menus, marks, embed, codes, problem, .. } =
        shown.clone();
    let choose = send.reform(ShellAction::Share);
    let set = choose.reform(|(setting, text)| ShareAction::SetEmbed(setting, text));
    let file = Download::Page { attributes: shown.attributes.clone() };
    let is_paper = embed.route.looks.theme == Theme::Paper;
    html! {
        <div class="share builder">
            if let Some((chosen, picture)) = kind { {kinds(chosen, &picture, &choose)} }
            <div class="stack">
                if let Some(shown) = recording { {recorder(shown, &choose.reform(ShareAction::Record))} }
                if !switches.is_empty() {
                    <fieldset class="switches buttons small">
                        <legend>{message!(menu_label, setting = Setting::Controls.name())}</legend>
                        for ControlSwitch { offer, is_on } in switches {
                            <Button label={offer.label} pressed={is_on} onclick={set.sending((Setting::Controls, offer.action))} />
                        }
                    </fieldset>
                }
                <div class="form">
                    for menu in menus { <Select key={menu.setting.name()} menu={menu.clone()} onchange={&set} /> }
                    if let Some(value) = marks { <Field label={message!(embed_marks)} {value} onchange={set.reform(|text| (Setting::Mark, text))} /> }
                    <Field label={message!(embed_label)} value={embed.route.looks.label.write()} onchange={set.reform(|text| (Setting::Label, text))} />
                </div>
                <ColourBoxes shown={embed.colours.clone()} {send} />
                <div class="notice" role="status">if let Some(problem) = problem { <p>{problem}</p> }</div>
            </div>
            <div class="stack trial">
                <h3 class="card-title">{message!(embed_preview)}</h3>
                if let Some(who_wins) = &shown.who_wins { <p class="who-wins">{who_wins}</p> }
                <div class={classes!(is_paper.then_some("white-page"))} ~style={embed.colours.style()}>{element(&embed)}</div>
                if shown.has_picture { <div class="buttons"><SavePicture shown={()} {send} /></div> }
            </div>
            <div class="stack">
                for EmbedCode { title, name, button, text } in codes {
                    <h3 class="card-title">{title}</h3>
                    <Copyable {name} {button} value={text} />
                }
                <Button label={message!(embed_download)} onclick={send.sending(Request::download(file))} />
                {children.clone()}
            </div>
        </div>
    }
}

/// Each is the author's own board, with a sign of what becomes of it.
fn kinds(chosen: EmbedKind, picture: &Thumbnail, choose: &Callback<ShareAction>) -> Html {
    let sign = |kind| match kind {
        EmbedKind::Game => Symbol::Play,
        EmbedKind::Question => Symbol::Question,
        EmbedKind::Replay => Symbol::Steps,
        EmbedKind::Figure => Symbol::Frame,
    };
    html! {
        <div class="boards kinds">
            for &kind in EmbedKind::VARIANTS {
                <button type="button" aria-pressed={(kind == chosen).to_string()} onclick={choose.reform(move |_| ShareAction::Make(kind))}>
                    <SmallBoard picture={picture.clone()} />
                    <Icon symbol={sign(kind)} />
                    {kind.label()}
                </button>
            }
        </div>
    }
}

fn recorder(shown: RecordingScreen, send: &Callback<RecordingAction>) -> Html {
    let RecordingScreen { board, can_undo, captions } = shown;
    // A finger on the board does not leave the box, so each letter is taken as it is typed.
    let typing =
        |step| send.reform(move |event: InputEvent| RecordingAction::Caption(step, typed(&event)));
    html! {
        <div class="stack recorder">
            <h3 class="card-title">{message!(embed_recording)}</h3>
            <div class="hero"><Board shown={board} on_gesture={send.reform(RecordingAction::Board)} /></div>
            <Button label={message!(play_undo)} enabled={can_undo} onclick={send.sending(RecordingAction::Undo)} />
            for (number, value) in captions.into_iter().enumerate() {
                <div class="form">
                    <label class="menu">{message!(embed_caption, number)}<input type="text" {value} oninput={typing(number)} /></label>
                </div>
            }
        </div>
    }
}

#[component]
pub fn SavePicture(Part { send, .. }: &Part<(), ShellAction>) -> Html {
    let save = |format| send.sending(Request::download(Download::Picture { format }));
    html! {
        <>
            <Button label={message!(share_save_svg)} onclick={save("svg")} />
            <Button label={message!(share_save_png)} onclick={save("png")} />
        </>
    }
}

#[component]
fn ColourBoxes(Part { shown, send }: &Part<Colours, ShellAction>) -> Html {
    let set = |colour| {
        send.reform(move |event: InputEvent| {
            ShellAction::Share(ShareAction::SetColour(colour, typed(&event)))
        })
    };
    html! {
        <fieldset class="colours buttons">
            <legend>{message!(embed_colours)}</legend>
            for &colour in Colour::VARIANTS {
                <label class="check"><input type="color" value={shown.get(colour)} oninput={set(colour)} />{colour.label()}</label>
            }
        </fieldset>
    }
}

/// The real element. `data-preview` keeps its events to itself.
fn element(embed: &Embed) -> Html {
    let mut element = VTag::new("dawsons-kayles");
    element.add_attribute("data-preview", "");
    for (setting, text) in embed.settings().iter() {
        element.add_attribute(setting.name(), text.to_owned());
    }
    let captions = embed
        .captions
        .iter()
        .map(|(step, text)| html! { <p slot={format!("step-{step}")}>{text}</p> });
    element.add_children(captions);
    element.into()
}
