//! Setting a task.

use web_sys::Element;

use crate::{
    model::activity::{
        Dialog,
        teach::{Edit, EditorScreen, QuestionRow, TeachAction, TeachPage},
    },
    web::components::*,
};

#[component]
pub fn Editor(Part { shown, send }: &Part<Box<EditorScreen>, TeachAction>) -> Html {
    let edit = send.reform(TeachAction::Edit);
    let set = edit.reform(|(setting, text)| Edit::Set(setting, text));
    html! {
        <section class="card editor">
            <h2 class="card-title heading" tabindex="-1">{message!(teach_title)}</h2>
            <div class="task-title">
                <TextBox label={message!(teach_task_title)} value={shown.title.clone()} oninput={set.reform(|text| (Setting::TaskTitle, text))} />
                <TextBox label={message!(teach_task_class)} value={shown.class.clone()} oninput={set.reform(|text| (Setting::TaskClass, text))} />
            </div>
            <AddBox label={message!(teach_type)} button={message!(teach_add)} count={shown.rows.len()} onsubmit={edit.reform(Edit::AddTyped)} />
            <div class="buttons">
                <Button label={message!(teach_draw)} opens={<&str>::from(TeachPage::Drawing)} onclick={send.sending(TeachAction::Draw(None))} />
                <Button label={message!(teach_random)} onclick={edit.sending(Edit::AddRandom)} />
                <Button label={message!(teach_from_play)} onclick={send.sending(TeachAction::AddFromPlay)} />
                <Button label={message!(play_undo)} icon={Symbol::Undo} enabled={shown.can_undo} onclick={edit.sending(Edit::Undo)} />
            </div>
            <div role="alert" class="refusal">if let Some(refusal) = &shown.refusal { <p>{refusal}</p> }</div>
            if shown.rows.is_empty() {
                <p class="note">{message!(teach_empty)}</p>
            } else {
                <Questions shown={shown.rows.clone()} {send} />
            }
            <div class="form small">for menu in shown.rules.clone() { <Select {menu} onchange={&set} /> }</div>
            <div class="buttons small"><Button label={message!(rule_title)} opens={Dialog::Rule.name()} onclick={send.sending(Request::Open(Dialog::Rule))} /></div>
            if !shown.earlier.is_empty() {
                <details open={shown.rows.is_empty()}>
                    <summary>{message!(teach_start_from)}</summary>
                    <div class="buttons small">
                        for Offer { label, action } in shown.earlier.clone() { <Button {label} onclick={edit.sending(action)} /> }
                    </div>
                </details>
            }
        </section>
    }
}

#[component]
fn Questions(Part { shown, send }: &Part<Vec<QuestionRow>, TeachAction>) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    // The focus follows a question that moves.
    let moving = |edit: Edit, to: usize, class: &'static str| {
        let (send, list) = (send.clone(), node.clone());
        Callback::from(move |()| {
            send.emit(edit.clone().into());
            list.cast::<Element>()
                .and_then(|list| focus(&list, &format!("li:nth-child({}) .{class}", to + 1)));
        })
    };
    let row = |(index, row): (usize, &QuestionRow)| {
        let (board, above) = (|| row.board.clone(), index.saturating_sub(1));
        html! {
            // Keyed, so that a double tap cannot remove two.
            <li key={format!("{index} {}", row.picture.scene.board)} class={classes!(row.number.is_none().then_some("left-out"))}>
                <b>{row.number.map_or(Message::verbatim('!'), Message::verbatim)}</b>
                <button type="button" class="small-board" aria-label={language.say(&message!(teach_redraw, board = board()))} onclick={send.reform(move |_| TeachAction::Draw(Some(index)))}>
                    <Board shown={row.picture.clone()} />
                </button>
                <Select menu={row.asks.clone()} onchange={send.reform(move |(_, name)| Edit::Asks(index, name).into())} />
                <p class="note"><b>{board()}</b>{&row.answer}</p>
                <div class="order">
                    <Button label={Message::verbatim('↑')} name={message!(teach_move_up, board = board())} class="up" enabled={index > 0} onclick={moving(Edit::Swap(above), above, "up")} />
                    <Button label={Message::verbatim('↓')} name={message!(teach_move_down, board = board())} class="down" enabled={index + 1 < shown.len()} onclick={moving(Edit::Swap(index), index + 1, "down")} />
                    <Button label={Message::verbatim('✕')} name={message!(teach_remove, board = board())} class="remove" onclick={moving(Edit::Remove(index), index.min(shown.len().saturating_sub(2)), "remove")} />
                </div>
            </li>
        }
    };
    html! { <ol ref={&node} class="task-questions">{for shown.iter().enumerate().map(row)}</ol> }
}
