//! The Embed section of Send.

use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::{prelude::*, virtual_dom::VTag};

use super::height::room;
use crate::{
    model::{
        activity::{Download, Request},
        settings::{Query, Setting, Value},
        shell::{Builder, Colour, Colours, EmbedCode, ShareAction, ShellAction},
        text::message,
    },
    web::components::{Button, Copyable, Field, Part, Select, Sends},
};

#[component]
pub fn EmbedBuilder(Part { shown, send }: &Part<Box<Builder>, ShellAction>) -> Html {
    let Builder { menus, embed, problem, attributes, has_picture, who_wins } = *shown.clone();
    let set =
        send.reform(|(setting, text)| ShellAction::Share(ShareAction::SetEmbed(setting, text)));
    html! {
        <div class="share builder">
            <div class="stack">
                <div class="form">
                    for menu in menus { <Select key={menu.setting.name()} menu={menu.clone()} onchange={&set} /> }
                    <Field label={message!(embed_label)} value={embed.route.looks.label.write()} onchange={set.reform(|text| (Setting::Label, text))} />
                </div>
                <ColourBoxes shown={embed.colours.clone()} {send} />
                <div class="notice" role="status">if let Some(problem) = problem { <p>{problem}</p> }</div>
                <Button label={message!(embed_download)} class="primary" onclick={send.sending(Request::download(Download::Page { attributes }))} />
                for EmbedCode { title, name, button, text } in embed.codes(room(&embed)) {
                    <h3 class="card-title">{title}</h3>
                    <Copyable {name} {button} value={text} />
                }
            </div>
            <div class="stack">
                <h3 class="card-title">{message!(embed_preview)}</h3>
                if let Some(who_wins) = who_wins { <p class="who-wins">{who_wins}</p> }
                <div ~style={embed.colours.style()}>{element(&embed.settings())}</div>
                if has_picture { <div class="buttons"><SavePicture shown={()} {send} /></div> }
            </div>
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
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            ShellAction::Share(ShareAction::SetColour(colour, text))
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
fn element(query: &Query) -> Html {
    let mut element = VTag::new("dawsons-kayles");
    element.add_attribute("data-preview", "");
    for (setting, text) in query.iter() {
        element.add_attribute(setting.name(), text.to_owned());
    }
    element.into()
}
