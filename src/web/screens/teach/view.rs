use super::{board_editor::Drawing, editor::Editor, home::Home};
use crate::{
    model::{
        activity::{
            Dialog,
            teach::{ReadyScreen, TeachAction, TeachPage, TeachScreen},
        },
        settings::View,
    },
    web::components::*,
};

#[component]
pub fn TeachView(Part { shown, send }: &Part<TeachScreen, TeachAction>) -> Html {
    let back = html! {
        <div class="desk-back"><Button label={message!(teach_back)} class="plain" onclick={send.sending(Request::ShowList(View::Teach))} /></div>
    };
    match shown.clone() {
        TeachScreen::Home(shown) => html! { <Home {shown} {send} /> },
        TeachScreen::Ready(shown) => {
            html! { <div key="ready" class="desk">{back}{ready(&shown, send)}</div> }
        }
        TeachScreen::Builder(editor) => html! {
            <div key="builder" class="desk">
                {back}
                <Editor shown={editor.clone()} {send} />
                <Card title={message!(teach_give_out)}>{ways_to_give_out(editor.can_share, send)}</Card>
            </div>
        },
        TeachScreen::Drawing(shown) => html! { <Drawing {shown} {send} /> },
        TeachScreen::Projector(shown) => html! {
            <Projector {shown} send={send.reform(TeachAction::Projector)} onclose={send.sending(Request::Close)} />
        },
        TeachScreen::Worksheet(shown) => html! {
            <Sheets {shown} send={send.reform(TeachAction::Ask)} onlength={send.reform(TeachAction::SheetLength)} />
        },
    }
}

fn ready(shown: &ReadyScreen, send: &Callback<TeachAction>) -> Html {
    html! {
        <>
            <section class="card">
                <Heading title={&shown.card.title} />
                <p class="note">{&shown.card.note}</p>
                <TextBox label={message!(teach_class_if_wanted)} value={shown.class.clone()} oninput={send.reform(TeachAction::SetClass)} />
                <div role="alert" class="refusal">if let Some(refusal) = &shown.refusal { <p>{refusal}</p> }</div>
                {ways_to_give_out(true, send)}
            </section>
            <section class="card">
                <div class="panel-head">
                    <h2 class="card-title">{message!(teach_questions)}</h2>
                    <Button label={message!(teach_change)} onclick={send.sending(TeachAction::ChangeReady)} />
                </div>
                <ol class="ready-questions">
                    for (board, prompt) in &shown.questions {
                        <li>
                            <Board shown={board.clone()} />
                            <p><b>{&board.name}</b>{prompt}</p>
                        </li>
                    }
                </ol>
            </section>
        </>
    }
}

fn ways_to_give_out(enabled: bool, send: &Callback<TeachAction>) -> Html {
    html! {
        <>
            <div class="buttons">
                <Button label={message!(teach_share)} {enabled} class="primary" opens={Dialog::Share.name()} onclick={send.sending(Request::Open(Dialog::Share))} />
                <Button label={message!(worksheet_title)} {enabled} opens={<&str>::from(TeachPage::Worksheet)} onclick={send.sending(TeachAction::ShowWorksheet)} />
                <Button label={message!(teach_projector)} {enabled} opens={<&str>::from(TeachPage::Projector)} onclick={send.sending(TeachAction::Project)} />
                <Button label={message!(teach_snippet)} {enabled} onclick={send.sending(Request::Embed)} />
                <Button label={message!(teach_package)} {enabled} onclick={send.sending(Request::Package)} />
            </div>
            <p class="note">{message!(teach_how_it_returns)}</p>
            <div class="small"><Button label={message!(teach_marks_open)} onclick={send.sending(Request::Show(View::Marks))} /></div>
        </>
    }
}
