//! From a message to the page: `{&message}` in `html!` is its words.

use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::model::text::{Language, Message};

/// For words that go in an attribute.
#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or_default()
}

/// A browser's translator replaces text nodes, and Yew would go on updating the detached ones. So
/// new words get a new element.
#[autoprops]
#[component]
fn Text(message: &Message) -> Html {
    let words = use_language().say(message);
    // A sum, or a name, keeps its own direction whatever that of the language.
    let dir = message.is_verbatim().then_some("auto");

    html! { <span key={words.clone()} {dir}>{words}</span> }
}

impl From<Message> for Html {
    fn from(message: Message) -> Self {
        if message.is_empty() {
            Self::default()
        } else {
            html! { <Text {message} /> }
        }
    }
}

impl From<&Message> for Html {
    fn from(message: &Message) -> Self {
        message.clone().into()
    }
}

impl yew::html::IntoPropValue<Html> for Message {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl yew::html::IntoPropValue<Html> for &Message {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

/// So that a prop can be given a borrowed message.
impl yew::html::ImplicitClone for Message {}
