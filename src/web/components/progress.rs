use super::{Button, prelude::*};

/// Any search can be stopped, so this is a context and not a prop of every screen.
#[derive(Clone, Default, PartialEq)]
pub struct SearchControl {
    pub is_stopped: bool,
    pub toggle: Callback<()>,
}

/// Shown while a search takes more than a moment. It is not announced, as it changes so often.
#[autoprops]
#[component]
pub fn Progress(
    words: &Message,
    /// From 0 to 1, where that is known.
    #[prop_or_default]
    share: &Option<f64>,
) -> Html {
    let name = use_language().say(&message!(search_name));
    let SearchControl { is_stopped, toggle } = use_context().unwrap_or_default();
    let value = share.or(is_stopped.then_some(0.0)).map(|share| share.to_string());
    html! {
        <div class="progress">
            <progress aria-label={name} {value} />
            <p>{words}</p>
            <Button label={if is_stopped { message!(search_go_on) } else { message!(search_stop) }} onclick={toggle} />
        </div>
    }
}
