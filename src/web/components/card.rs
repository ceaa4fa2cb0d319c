//! Boxes with titles.

use super::{Button, prelude::*};

#[autoprops]
#[component]
pub fn Card(title: &Message, #[prop_or_default] class: &Classes, children: &Html) -> Html {
    html! {
        <section class={classes!("card", class.clone())}>
            <h2 class="card-title">{title}</h2>
            {children.clone()}
        </section>
    }
}

/// The keyboard lands on it when it loses its place.
#[autoprops]
#[component]
pub fn Heading(title: &Message) -> Html {
    html! { <h2 class="heading" tabindex="-1">{title}</h2> }
}

/// A page that covers the view.
#[autoprops]
#[component]
pub fn Dialog(title: &Message, onclose: &Callback<()>, children: &Html) -> Html {
    html! {
        <div class="panel card">
            <div class="panel-head">
                <Heading {title} />
                <Button label={message!(dialog_close)} onclick={onclose} />
            </div>
            {children.clone()}
        </div>
    }
}
