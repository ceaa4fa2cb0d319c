//! The controls of a game.

use crate::{
    model::activity::play::{Bar, Help, MenuItem, NewGameScreen, PlayAction, SizeControl, Start},
    web::components::*,
};

#[component]
pub fn Controls(Part { shown, send }: &Part<Bar, PlayAction>) -> Html {
    let undo = |enabled: bool| {
        html! { <Button label={message!(play_undo)} icon={Symbol::Undo} class="plain" {enabled} onclick={send.sending(PlayAction::Undo)} /> }
    };
    match shown.clone() {
        Bar::Minimal { can_undo, can_restart, can_deal } => html! {
            <div class="buttons">
                {undo(can_undo)}
                <Button label={message!(play_restart)} enabled={can_restart} onclick={send.sending(Start::Restart)} />
                if can_deal { <Button label={message!(play_deal_again)} onclick={send.sending(Start::NewGame)} /> }
            </div>
        },
        Bar::SetUp { size, can_undo } => html! {
            <div key="set-up" class="buttons">
                <Size shown={size} {send} />
                {undo(can_undo)}
                <Button label={message!(set_up_done)} class="primary" onclick={send.sending(PlayAction::BackToGame)} />
            </div>
        },
        Bar::Full { size, can_undo, help } => {
            let (opponent, help) = match help {
                Help::Locked(opponent) => {
                    (html! { <p class="note">{opponent}</p> }, Html::default())
                }
                Help::Open { opponent, can_hint, shows_analysis, toggled } => (
                    html! { <Select menu={opponent} onchange={send.choosing()} /> },
                    html! {
                        <>
                            <Button label={message!(hint_title)} icon={Symbol::Bulb} class="plain" enabled={can_hint} onclick={send.sending(PlayAction::Hint)} />
                            <Button label={message!(play_analysis)} class="plain if-wide" pressed={shows_analysis} onclick={send.sending(Request::set(Setting::Analysis, toggled))} />
                        </>
                    },
                ),
            };
            html! {
                <div key="game" class="buttons">
                    <Size shown={size} {send} />
                    <div class="if-wide">{opponent}</div>
                    {undo(can_undo)}
                    {help}
                    <Button label={message!(play_new_game)} opens={NewGameScreen::PAGE} onclick={send.sending(PlayAction::OpenNewGame)} />
                </div>
            }
        }
    }
}

#[component]
fn Size(Part { shown, send }: &Part<SizeControl, PlayAction>) -> Html {
    let resize = send.reform(|larger| Start::Resize { larger }.into());
    html! {
        <div class="count">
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
