use super::{Button, prelude::*};

/// The question that comes before something is lost for good.
#[autoprops]
#[component]
pub fn Confirm(
    question: &Message,
    no: &Message,
    yes: &Message,
    onno: &Callback<()>,
    onyes: &Callback<()>,
) -> Html {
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
