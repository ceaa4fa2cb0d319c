//! Boxes with titles.

use yew::prelude::*;

use super::Button;
use crate::model::text::{Message, message};

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub title: Message,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Card(CardProps { title, class, children }: &CardProps) -> Html {
    html! {
        <section class={classes!("card", class.clone())}>
            <h2 class="card-title">{title}</h2>
            {children.clone()}
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct HeadingProps {
    pub title: Message,
}

/// The keyboard lands on it when it loses its place.
#[component]
pub fn Heading(HeadingProps { title }: &HeadingProps) -> Html {
    html! { <h2 class="heading" tabindex="-1">{title}</h2> }
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: Message,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A page that covers the view.
#[component]
pub fn Dialog(DialogProps { title, onclose, children }: &DialogProps) -> Html {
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
