use yew::prelude::*;

use super::{
    cards::{Analysis, GameResult, HintCard, MoveList},
    controls::{ChoiceControls, GameControls, SetUp},
};
use crate::{
    model::{
        activity::play::{
            BoardButton, GameScreen, Lead, MainControls, PlayAction, PlayScreen, Start,
        },
        text::{Offer, message},
    },
    web::components::{Board, Button, Card, Part, PreviewCard, Question, Sends, use_reform},
};

#[component]
pub fn PlayView(Part { shown, send }: &Part<PlayScreen, PlayAction>) -> Html {
    let retry = use_reform(send, PlayAction::Retry);
    match shown.clone() {
        PlayScreen::Game(shown) => html! { <Game {shown} {send} /> },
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
    let shown = *shown.clone();
    // Classes and not `:has()`, which would search the whole board on every move.
    let class = classes!(
        "stage",
        shown.is_roomy.then_some("roomy"),
        shown.analysis.is_some().then_some("analysed")
    );
    let board_button = shown.board_button.map(|button| match button {
        BoardButton::LetComputerStart => html! {
            <Button label={message!(play_computer_starts)} onclick={send.sending(PlayAction::Begin(Start::SwapSides))} />
        },
        BoardButton::Why { is_open } => html! {
            <Button label={message!(why_title)} expanded={is_open} onclick={send.sending(PlayAction::ToggleWhy)} />
        },
    });
    let (lead_class, lead) = match shown.lead {
        Lead::HowToPlay(words) => ("how-to", words),
        Lead::HowItEnded(words) => ("reason", words),
        Lead::HowToSetUp => ("set-up", message!(set_up_how)),
    };
    let controls = match shown.controls {
        MainControls::Game(shown) => html! { <GameControls {shown} {send} /> },
        MainControls::SetUp(shown) => html! { <SetUp {shown} {send} /> },
    };
    html! {
        <div {class}>
            <div class="hero"><Board shown={shown.board} {on_gesture}>{board_button}</Board></div>
            <div class="side">
                <p class={classes!("rules", lead_class)}>{lead}</p>
                {controls}
                // After the main buttons, so that they stay put when a game ends.
                if let Some(shown) = shown.result { <GameResult {shown} {send} /> }
                if let Some(shown) = shown.choices { <ChoiceControls {shown} {send} /> }
                <div role="status" class="notices">
                    if let Some(shown) = shown.hint { <HintCard {shown} {send} /> }
                    if let Some(why) = shown.why { <Card class="why" title={message!(why_title)}><p>{why}</p></Card> }
                </div>
                if let Some(preview) = shown.preview { <PreviewCard {preview} /> }
                if let Some(shown) = shown.analysis { <Analysis {shown} {send} /> }
                if !shown.moves.is_empty() { <MoveList moves={shown.moves} /> }
            </div>
        </div>
    }
}
