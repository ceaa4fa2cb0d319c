//! A game a move at a time, with the author's captions.

use crate::{
    model::activity::play::{PlayAction, ReplayAction, ReplayMode, ReplayScreen, ReplayStep},
    web::components::*,
};

/// Every caption is always laid out, so that the longest sets the height, and paper has them all.
#[component]
pub fn Replay(Part { shown, send }: &Part<Box<ReplayScreen>, PlayAction>) -> Html {
    let on_gesture = use_reform(send, PlayAction::Board);
    let ReplayScreen { board, starts_round, steps, step, verdict, mode } = *shown.clone();
    let go = |action| send.sending(PlayAction::Replay(action));
    let (is_watching, has_pictures) =
        (matches!(mode, ReplayMode::Watching { .. }), steps.iter().all(|it| it.picture.is_some()));
    let can_go_forward = step + 1 < steps.len();
    html! {
        <div class={classes!("replay", has_pictures.then_some("pictured"))} tabindex="-1">
            <div class={classes!("hero", starts_round.then_some("square"))}><Board shown={board} {on_gesture} /></div>
            if let Some(verdict) = verdict { <p class="rules">{verdict}</p> }
            <div class="captions" aria-live="polite">
                for (number, ReplayStep { title, words, picture }) in steps.into_iter().enumerate() {
                    <div class={classes!("caption", (is_watching && number == step).then_some("current"))}>
                        <div class="on-paper">
                            if let Some(shown) = picture { <Board {shown} /> }
                            <b>{title}</b>
                        </div>
                        <slot name={format!("step-{number}")}>{words}</slot>
                    </div>
                }
                if let ReplayMode::Playing { words, .. } = &mode { <p class="current">{words}</p> }
            </div>
            <div class="bar">
                {match mode {
                    ReplayMode::Watching { counter, can_play_on } => html! {
                        <div key="watching" class="buttons">
                            <div class="steps">
                                <Button label={Message::verbatim('‹')} name={message!(replay_back)} control="back" enabled={step > 0} onclick={go(ReplayAction::Back)} />
                                <p class="note" role="status">{counter}</p>
                                <Button label={Message::verbatim('›')} name={message!(replay_forward)} control="forward" class="primary" enabled={can_go_forward} onclick={go(ReplayAction::Forward)} />
                            </div>
                            <Button label={message!(replay_play_on)} control="play" class="plain" enabled={can_play_on} onclick={go(ReplayAction::PlayOn)} />
                        </div>
                    },
                    ReplayMode::Playing { can_undo, .. } => html! {
                        <div key="playing" class="buttons">
                            <Button label={message!(play_undo)} icon={Symbol::Undo} control="undo" class="plain" enabled={can_undo} onclick={send.sending(PlayAction::Undo)} />
                            <Button label={message!(replay_return)} control="return" onclick={go(ReplayAction::Return)} />
                        </div>
                    },
                }}
            </div>
        </div>
    }
}
