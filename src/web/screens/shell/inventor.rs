//! Making up a rule with tick boxes.

use crate::{
    model::shell::{InventorDialog, ShellAction, TickBox},
    web::components::*,
};

#[component]
pub fn Inventor(Part { shown, send }: &Part<Box<InventorDialog>, ShellAction>) -> Html {
    let finish = shown.game.map(|game| send.sending(Request::UseRule(game)));
    html! {
        <Dialog title={message!(rule_title)} onclose={send.sending(Request::Close)}>
            <div class="invented">
                <div role="status" tabindex="0"><p class="verdict">{&shown.sentence}</p></div>
                <div class="panel-head">
                    <p class="note">{&shown.code}</p>
                    <Button label={&shown.finish} class="primary" enabled={finish.is_some()} onclick={finish.unwrap_or_default()} />
                </div>
            </div>
            <table class="inventor">
                <thead>
                    <tr>
                        <th scope="col">{message!(rule_knock_down)}</th>
                        for column in &shown.columns { <th scope="col">{column}</th> }
                    </tr>
                </thead>
                <tbody>
                    for line in &shown.lines {
                        <tr>
                            <th scope="row">{Message::verbatim(line.taken)}</th>
                            for shown in line.boxes.clone() { <td><Tick {shown} {send} /></td> }
                        </tr>
                    }
                </tbody>
            </table>
            <h3 class="card-title">{message!(rule_famous)}</h3>
            <div class="buttons small famous">
                for (Offer { label, action }, pressed) in shown.famous.clone() {
                    <Button {label} {pressed} onclick={send.sending(ShellAction::Invent(action))} />
                }
            </div>
        </Dialog>
    }
}

#[component]
fn Tick(Part { shown, send }: &Part<TickBox, ShellAction>) -> Html {
    let name = use_language().say(&shown.name);
    let onchange = send.sending(ShellAction::Invent(shown.toggled)).reform(|_| ());
    html! {
        <label class="check cloth">
            <input type="checkbox" aria-label={name} checked={shown.is_ticked} {onchange} />
            <SmallSkittles lineup={shown.picture.clone()} />
        </label>
    }
}
