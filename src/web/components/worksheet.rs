use super::{Board, Button, Dialog, Select, prelude::*};
use crate::model::{
    activity::Command,
    homework::{SheetContent, Worksheet},
};

#[autoprops]
#[component]
pub fn Sheets(
    shown: &Worksheet,
    send: &Callback<Request>,
    onlength: &Callback<usize>,
    /// More buttons.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let Worksheet { menus, length, sheets } = shown.clone();
    let onlength = onlength.reform(|(_, text): (Setting, String)| text.parse().unwrap_or_default());
    html! {
        <div class="worksheet">
            <div>
                <Dialog title={message!(worksheet_title)} onclose={send.sending(Request::Close)}>
                    <div class="buttons">
                        for menu in menus { <Select {menu} onchange={send.choosing()} /> }
                        <Select menu={length} onchange={onlength} />
                        {children.clone()}
                        <Button label={message!(worksheet_print)} class="primary" onclick={send.sending(Request::Host(Command::Print))} />
                    </div>
                </Dialog>
            </div>
            for sheet in sheets {
                <section class="sheet">
                    <div class="panel-head"><h3>{sheet.title}</h3>if let Some(source) = sheet.source { <p class="note">{source}</p> }</div>
                    {content(sheet.content)}
                </section>
            }
        </div>
    }
}

fn content(content: SheetContent) -> Html {
    match content {
        SheetContent::Questions { reminder, asked } => html! {
            <>
                <p class="name">{message!(worksheet_name)}</p>
                <p>{reminder}</p>
                <ol class="asked">for (question, shown) in asked { <li><p>{question}</p><Board {shown} /></li> }</ol>
            </>
        },
        SheetContent::Rings(rings) => html! {
            <>
                <p>{message!(worksheet_pencil_how)}</p>
                <div class="rings">for shown in rings { <Board {shown} /> }</div>
            </>
        },
        SheetContent::Key(answers) => {
            html! { <ol class="key">for answer in answers { <li>{answer}</li> }</ol> }
        }
    }
}
