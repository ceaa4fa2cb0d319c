//! The controls of a game.

use crate::{
    model::{
        activity::play::{Bar, BarItem, MenuItem, NewGameScreen, PlayAction, SizeControl, Start},
        settings::{Choice, Control},
    },
    web::components::*,
};

#[component]
pub fn Controls(Part { shown, send }: &Part<Bar, PlayAction>) -> Html {
    let if_wide = shown.is_full.then_some("if-wide");
    let drawn = |item| match item {
        BarItem::Size(shown) => html! { <Size key="size" {shown} {send} /> },
        BarItem::Menu(control, menu) => html! {
            <div key={control.name()} class={if_wide} data-control={control.name()}><Select {menu} onchange={send.choosing()} /></div>
        },
        BarItem::LockedOpponent(name) => {
            html! { <div key="locked" class={if_wide}><p class="note">{name}</p></div> }
        }
        BarItem::EndSetUp => html! {
            <Button key="done" label={message!(set_up_done)} class="primary" onclick={send.sending(PlayAction::BackToGame)} />
        },
        BarItem::Button(control, MenuItem { offer, is_enabled, is_on }) => {
            let (icon, class) = match control {
                Control::Undo => (Some(Symbol::Undo), classes!("plain")),
                Control::Hint => (Some(Symbol::Bulb), classes!("plain")),
                Control::Analysis => (None, classes!("plain", if_wide)),
                _ => (None, classes!()),
            };
            let opens = (offer.action == PlayAction::OpenNewGame).then_some(NewGameScreen::PAGE);
            html! {
                <Button key={control.name()} control={control.name()} label={offer.label} {icon} {class} {opens} enabled={is_enabled} pressed={is_on} onclick={send.sending(offer.action)} />
            }
        }
    };
    html! { <div class="buttons">{for shown.items.iter().cloned().map(drawn)}</div> }
}

#[component]
fn Size(Part { shown, send }: &Part<SizeControl, PlayAction>) -> Html {
    let resize = send.reform(|larger| Start::Resize { larger }.into());
    html! {
        <div class="count" data-control={Control::Size.name()}>
            <Button label={Message::verbatim('−')} name={message!(play_fewer)} enabled={shown.can_shrink} onclick={resize.sending(false)} />
            <NumberBox
                name={message!(play_size)}
                value={shown.size}
                range={shown.range}
                onchange={send.reform(|text| Start::TypedSize(text).into())}
                onstep={&resize}
            />
            <span class="unit" aria-hidden="true">{&shown.unit}</span>
            <Button label={Message::verbatim('+')} name={message!(play_more)} enabled={shown.can_grow} onclick={resize.sending(true)} />
        </div>
    }
}

/// Play's part of the menu.
#[component]
pub fn PlayMenu(Part { shown, send }: &Part<Vec<MenuItem>, PlayAction>) -> Html {
    html! {
        <div class="menu-group">
            for MenuItem { offer, is_enabled, is_on } in shown.clone() {
                <Button label={offer.label} enabled={is_enabled} pressed={is_on} onclick={send.sending(offer.action)} />
            }
        </div>
    }
}
