//! What is said with the board, the most pressing first.

use super::cards::MoveList;
use crate::{
    model::activity::play::{GameScreen, Lead, PlayAction, RingProgress, Start},
    web::components::*,
};

pub fn lead(shown: &GameScreen, send: &Callback<PlayAction>) -> Html {
    let explanation = |class: &'static str, title: Message, words: &Message, has_numbers: bool| {
        html! {
            <section class={classes!("card", "explanation", class)}>
                <h2 class="card-title">{title}</h2>
                <p>{words}</p>
                if let Some(pressed) = shown.shows_numbers.filter(|_| has_numbers) {
                    <Button label={message!(hint_numbers)} {pressed} onclick={send.sending(PlayAction::ToggleNumbers)} />
                }
            </section>
        }
    };
    let sentence = match &shown.lead {
        None => Html::default(),
        Some(Lead::HowToPlay(words)) => html! { <p class="rules how-to">{words}</p> },
        Some(Lead::HowItEnded(words)) => html! { <p class="rules reason">{words}</p> },
        Some(Lead::Verdict(words)) => html! { <p class="rules who-leads">{words}</p> },
        Some(Lead::SettingUp(notation)) => {
            return html! {
                <div class="set-up">
                    <p>{message!(set_up_how)}</p>
                    <Field label={message!(set_up_notation)} value={notation.clone()} onchange={send.reform(|text| Start::TypedBoard(text).into())} />
                </div>
            };
        }
    };
    let (idle_preview, preview) = match shown.preview.clone() {
        Some(preview) if preview.is_idle => (Some(preview), None),
        other => (None, other),
    };
    html! {
        <>
            if let Some(preview) = preview { <PreviewCard {preview} /> }
            if let Some(hint) = &shown.hint { {explanation("hint", message!(hint_title), &hint.words, hint.has_numbers)} }
            if let Some(why) = &shown.why { {explanation("why", message!(why_title), &why.words, why.has_numbers)} }
            if let Some(analysis) = &shown.analysis {
                // The panel that says the same is out of sight on a narrow screen.
                <p class="glance" aria-hidden="true"><b>{&analysis.verdict}</b>{message!(preview_invitation_short)}</p>
            }
            if let Some(preview) = idle_preview { <div class="idle"><PreviewCard {preview} /></div> }
            if let Some(values) = shown.row_values.clone() { <ValueStrip {values} /> }
            if !shown.moves.is_empty() { <MoveList moves={shown.moves.clone()} /> }
            {sentence}
            if let Some(shown) = shown.rings.clone() { <Rings {shown} /> }
        </>
    }
}

#[autoprops]
#[component]
fn Rings(shown: &RingProgress) -> Html {
    let name = use_language().say(&shown.name);
    html! {
        <div class="journey">
            <div role="img" aria-label={name}>
                for ring in &shown.rings {
                    <b class={classes!(ring.is_won.then_some("done"), ring.is_current.then_some("current"))}>{ring.size}</b>
                }
            </div>
            <p class="note">{message!(rings_caption)}</p>
        </div>
    }
}
