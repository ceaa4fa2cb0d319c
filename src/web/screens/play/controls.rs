//! The buttons around a game.

use yew::prelude::*;

use crate::{
    model::{
        activity::{
            Dialog, Request,
            play::{Choices, GameButtons, Help, PlayAction, SetUpControls, SizeControl, Start},
        },
        text::{Message, message},
    },
    web::components::{Button, Field, NumberBox, Part, Select, Sends},
};

#[component]
pub fn GameControls(Part { shown, send }: &Part<GameButtons, PlayAction>) -> Html {
    html! {
        <div class="controls">
            <div class="buttons">
                if !shown.is_minimal {
                    <Button label={message!(play_new_game)} class="primary" onclick={send.sending(Start::NewGame)} />
                }
                <Button label={message!(play_undo)} enabled={shown.can_undo} onclick={send.sending(PlayAction::Undo)} />
                if !shown.is_minimal {
                    <Button label={message!(play_redo)} enabled={shown.can_redo} onclick={send.sending(PlayAction::Redo)} />
                }
                <Button label={message!(play_restart)} enabled={shown.can_restart} onclick={send.sending(Start::Restart)} />
            </div>
        </div>
    }
}

#[component]
pub fn ChoiceControls(Part { shown, send }: &Part<Choices, PlayAction>) -> Html {
    let help = match shown.help.clone() {
        Help::Locked(opponent) => html! { <p class="note">{opponent}</p> },
        Help::Open { opponent, can_hint, shows_analysis, toggled } => html! {
            <div class="buttons">
                <Select menu={opponent} onchange={send.choosing()} />
                <div class="buttons">
                    <Button label={message!(hint_title)} enabled={can_hint} onclick={send.sending(PlayAction::Hint)} />
                    <Button label={message!(play_analysis)} pressed={shows_analysis} onclick={send.sending(Request::set(toggled))} />
                </div>
            </div>
        },
    };
    html! {
        <div class="controls">
            <div class="buttons">
                <Size shown={shown.size.clone()} {send} />
                <div class="joined">
                    <Button label={message!(play_full_circle)} pressed={shown.is_ring} onclick={send.sending(Start::NewRing)} />
                    <Button label={message!(play_fresh_deal)} pressed={shown.is_deal} onclick={send.sending(Start::NewDeal)} />
                </div>
            </div>
            {help}
        </div>
    }
}

#[component]
pub fn SetUp(Part { shown, send }: &Part<SetUpControls, PlayAction>) -> Html {
    html! {
        <div class="controls">
            <Field label={message!(set_up_notation)} value={shown.notation.clone()} onchange={send.reform(|text| Start::TypedBoard(text).into())} />
            <div class="buttons">
                <Size shown={shown.size.clone()} {send} />
                <Button label={message!(play_undo)} enabled={shown.can_undo} onclick={send.sending(PlayAction::Undo)} />
                <Button label={message!(set_up_share)} opens={Dialog::Share} onclick={send.sending(Request::Open(Dialog::Share))} />
            </div>
            <div class="buttons">
                <Button label={message!(set_up_done)} class="primary" onclick={send.sending(PlayAction::BackToGame)} />
            </div>
        </div>
    }
}

#[component]
fn Size(Part { shown, send }: &Part<SizeControl, PlayAction>) -> Html {
    let resize = send.reform(|larger| Start::Resize { larger }.into());
    html! {
        <div class="joined count">
            <Button label={Message::verbatim('−')} name={message!(play_fewer)} enabled={shown.can_shrink} onclick={resize.sending(false)} />
            <NumberBox
                name={message!(play_size)}
                value={shown.size}
                range={shown.range}
                onchange={send.reform(|text| Start::TypedSize(text).into())}
                onstep={&resize}
            />
            <Button label={Message::verbatim('+')} name={message!(play_more)} enabled={shown.can_grow} onclick={resize.sending(true)} />
        </div>
    }
}
