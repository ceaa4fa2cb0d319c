//! The rules, the history and further reading.

use crate::{model::shell::ShellAction, web::components::*};

#[component]
pub fn About(Part { send, .. }: &Part<(), ShellAction>) -> Html {
    html! {
        <Dialog title={message!(about_title)} onclose={send.sending(Request::Close)}>
            <h3>{message!(about_rules_title)}</h3>
            <p>{message!(about_rules)}</p>
            <p>{message!(about_controls)}</p>
            <h3>{message!(about_history_title)}</h3>
            <p>{message!(about_history)}</p>
            <p>{message!(about_values)}</p>
            <h3>{message!(about_variants_title)}</h3>
            <p>{message!(about_variants)}</p>
            <h3>{message!(about_reading_title)}</h3>
            <p>{message!(about_winning_ways)}</p>
            <p>{message!(about_fair_game)}</p>
        </Dialog>
    }
}
