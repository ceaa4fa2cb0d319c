use super::{Board, Button, Heading, prelude::*};
use crate::model::activity::{ProjectorAction, ProjectorScreen};

#[autoprops]
#[component]
pub fn Projector(
    shown: &Box<ProjectorScreen>,
    send: &Callback<ProjectorAction>,
    onclose: &Callback<()>,
) -> Html {
    let on_gesture = use_reform(send, ProjectorAction::Board);
    let is_straight = shown.board.scene.is_straight();
    html! {
        <div class="course">
            <div class="question projected">
                <div class="posed">
                    <div class="course-head">
                        <Heading title={&shown.title} />
                        <p class="note">{&shown.progress}</p>
                    </div>
                    <p class="say">{&shown.say}</p>
                    <div class={classes!("picture", if is_straight { "cloth" } else { "bare" })}>
                        <div class="hero">
                            <Board key={shown.board.scene.start.to_string()} shown={shown.board.clone()} {on_gesture}>
                                if shown.can_put_back {
                                    <Button label={message!(question_put_back)} onclick={send.sending(ProjectorAction::PutBack)} />
                                }
                            </Board>
                        </div>
                    </div>
                </div>
                <div role="status" class="answer">
                    if let Some(answer) = &shown.answer {
                        <p>{answer}</p>
                    } else {
                        <p class="note">{&shown.note}</p>
                        <p class="note clicker">{message!(projector_clicker)}</p>
                    }
                </div>
                <div class="buttons">
                    <Button label={message!(projector_previous)} enabled={shown.has_previous} onclick={send.sending(ProjectorAction::Previous)} />
                    <Button label={message!(projector_reveal)} pressed={shown.answer.is_some()} onclick={send.sending(ProjectorAction::ToggleAnswer)} />
                    <Button label={message!(question_next)} enabled={shown.has_next} is_next=true onclick={send.sending(ProjectorAction::Next)} />
                    <Button label={message!(dialog_close)} onclick={onclose} />
                </div>
            </div>
        </div>
    }
}
