use yew::prelude::*;

use super::Button;
use crate::model::text::Message;

#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    pub question: Message,
    pub no: Message,
    pub yes: Message,
    pub onno: Callback<()>,
    pub onyes: Callback<()>,
}

/// The question that comes before something is lost for good.
#[component]
pub fn Confirm(ConfirmProps { question, no, yes, onno, onyes }: &ConfirmProps) -> Html {
    html! {
        <div class="clearing stack">
            <p role="alert">{question}</p>
            <div class="buttons">
                <Button label={no} class="primary" onclick={onno} />
                <Button label={yes} onclick={onyes} />
            </div>
        </div>
    }
}
