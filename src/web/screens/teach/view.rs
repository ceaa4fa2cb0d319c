use super::{board_editor::Drawing, editor::Editor};
use crate::{
    model::{
        activity::{
            Dialog,
            teach::{TeachAction, TeachPage, TeachScreen},
        },
        settings::{Chart, Choice, View},
    },
    web::components::*,
};

#[component]
pub fn TeachView(Part { shown, send }: &Part<TeachScreen, TeachAction>) -> Html {
    match shown.clone() {
        TeachScreen::Desk(editor) => html! {
            <div class="desk">
                <Editor shown={editor.clone()} {send} />
                <div class="stack">
                    <GiveOut shown={editor.can_share} {send} />
                    <Card title={View::Marks.label()}>
                        <p class="note">{message!(teach_marks_note)}</p>
                        <Button label={message!(teach_marks_open)} onclick={send.sending(Request::Show(View::Marks))} />
                    </Card>
                    <More shown={()} {send} />
                </div>
            </div>
        },
        TeachScreen::Drawing(shown) => html! { <Drawing {shown} {send} /> },
        TeachScreen::Projector(shown) => html! {
            <Projector {shown} send={send.reform(TeachAction::Projector)} onclose={send.sending(Request::Close)} />
        },
        TeachScreen::Worksheet(shown) => {
            html! { <Sheets {shown} send={send.reform(TeachAction::Ask)} /> }
        }
    }
}

/// It is shown whether some question has an answer.
#[component]
fn GiveOut(Part { shown, send }: &Part<bool, TeachAction>) -> Html {
    let enabled = *shown;
    html! {
        <Card title={message!(teach_give_out)}>
            <div class="buttons">
                <Button label={message!(teach_share)} {enabled} class="primary" opens={Dialog::Share.name()} onclick={send.sending(Request::Open(Dialog::Share))} />
                <Button label={message!(worksheet_title)} {enabled} opens={<&str>::from(TeachPage::Worksheet)} onclick={send.sending(TeachAction::ShowWorksheet)} />
                <Button label={message!(teach_projector)} {enabled} opens={<&str>::from(TeachPage::Projector)} onclick={send.sending(TeachAction::ProjectDraft)} />
                <Button label={message!(teach_snippet)} {enabled} onclick={send.sending(Request::Embed)} />
                <Button label={message!(teach_package)} {enabled} onclick={send.sending(Request::Package)} />
            </div>
        </Card>
    }
}

#[component]
fn More(Part { send, .. }: &Part<(), TeachAction>) -> Html {
    html! {
        <Card title={message!(teach_more)}>
            <div class="buttons">
                <Button label={message!(teach_practice_sheet)} onclick={send.sending(Request::PracticeWorksheet)} />
                <Button label={message!(teach_blank_chart)} onclick={send.sending(Request::set(Setting::Table, Chart::Blank))} />
                <Button label={message!(teach_embed_board)} onclick={send.sending(TeachAction::EmbedTheGame)} />
            </div>
        </Card>
    }
}
