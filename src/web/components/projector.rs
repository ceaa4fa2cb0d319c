use super::{Board, Button, Heading, prelude::*};
use crate::model::activity::{ProjectorAction, ProjectorScreen};

#[autoprops]
#[component]
pub fn Projector(
    shown: &Box<ProjectorScreen>,
    send: &Callback<ProjectorAction>,
    onclose: &Callback<()>,
) -> Html {
    let go_to = |index: Option<usize>| send.sending(ProjectorAction::GoTo(index.unwrap_or(0)));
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
                        <div class="hero"><Board shown={shown.board.clone()} /></div>
                    </div>
                </div>
                <div role="status" class="answer">
                    if let Some(answer) = &shown.answer { <p>{answer}</p> } else { <p class="note">{&shown.rules}</p> }
                </div>
                <div class="buttons">
                    <Button label={message!(projector_previous)} enabled={shown.previous.is_some()} onclick={go_to(shown.previous)} />
                    <Button label={message!(projector_reveal)} pressed={shown.answer.is_some()} onclick={send.sending(ProjectorAction::ToggleAnswer)} />
                    <Button label={message!(question_next)} enabled={shown.next.is_some()} is_next=true onclick={go_to(shown.next)} />
                    <Button label={message!(dialog_close)} onclick={onclose} />
                </div>
            </div>
        </div>
    }
}
