use super::{
    bar::Controls,
    cards::{Analysis, GameResult},
    lead::lead,
    new_game::NewGame,
    replay::Replay,
};
use crate::{
    model::activity::{
        Dialog,
        play::{BoardButton, GameScreen, PlayAction, PlayScreen, RETRY_PAGE},
    },
    web::components::*,
};

#[component]
pub fn PlayView(Part { shown, send }: &Part<PlayScreen, PlayAction>) -> Html {
    let retry = use_reform(send, PlayAction::Retry);
    match shown.clone() {
        PlayScreen::Game(shown) => html! { <Game {shown} {send} /> },
        PlayScreen::NewGame(shown) => html! { <NewGame {shown} {send} /> },
        PlayScreen::Replay(shown) => html! { <Replay {shown} {send} /> },
        PlayScreen::Figure(board, caption) => html! {
            <div class="figure">
                <div class="hero"><Board shown={*board} /></div>
                if let Some(caption) = caption { <p class="rules">{caption}</p> }
            </div>
        },
        PlayScreen::Retry(question, offers) => {
            let onward = html! {
                <>
                    for (index, Offer { label, action }) in offers.into_iter().enumerate() {
                        <Button {label} class={classes!((index == 0).then_some("primary"))} is_next={index == 0} onclick={send.sending(action)} />
                    }
                    <Button label={message!(retry_leave)} onclick={send.sending(PlayAction::BackToGame)} />
                </>
            };
            html! { <Question shown={question} send={retry} {onward} /> }
        }
    }
}

#[component]
fn Game(Part { shown, send }: &Part<Box<GameScreen>, PlayAction>) -> Html {
    let on_gesture = use_reform(send, PlayAction::Board);
    let middle = html! {
        <>
            if shown.board.middle.as_ref().is_some_and(|it| it.celebrates) { <Stars earned=1 most=1 /> }
            if let Some(words) = &shown.welcome { <p class="welcome">{words}</p> }
            {shown.board_button.clone().map(|button| board_button(button, send))}
        </>
    };
    let welcomes = shown.welcome.is_some() && !shown.board.scene.is_straight();
    html! {
        <Stage
            class={classes!(welcomes.then_some("welcoming"))}
            board={shown.board.clone()}
            {on_gesture}
            is_square={shown.starts_round}
            is_roomy={shown.bar.is_full}
            lead={lead(shown, send)}
            {middle}
            bar={html! { <Controls shown={shown.bar.clone()} {send} /> }}
        >
            if let Some(shown) = shown.result.clone() { <GameResult {shown} {send} /> }
            if let Some(shown) = shown.analysis.clone() { <Analysis {shown} {send} /> }
        </Stage>
    }
}

/// Keyed, so that no button takes on another's meaning under a finger.
fn board_button(button: BoardButton, send: &Callback<PlayAction>) -> Html {
    match button {
        BoardButton::Send => html! {
            <Button key="send" label={message!(play_send_move)} opens={Dialog::Share.name()} onclick={send.sending(Request::Open(Dialog::Share))} />
        },
        BoardButton::Why { is_open } => html! {
            <Button key="why" label={message!(why_title)} expanded={is_open} onclick={send.sending(PlayAction::ToggleWhy)} />
        },
        BoardButton::NextStep(Offer { label, action }) => html! {
            <Button key="next" {label} class="confirm next-step" is_next=true opens={RETRY_PAGE} onclick={send.sending(action)} />
        },
    }
}
