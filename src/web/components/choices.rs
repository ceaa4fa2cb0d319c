use super::{Button, prelude::*};
use crate::model::settings::Menu;

/// A menu of a few choices, all in sight.
#[autoprops]
#[component]
pub fn Choices(menu: &Menu, onchange: &Callback<(Setting, String)>) -> Html {
    let name = use_language().say(&menu.label);
    html! {
        <div class="choices" role="group" aria-label={name}>
            for Offer { label, action } in menu.choices.clone() {
                <Button {label} pressed={action == menu.chosen} onclick={onchange.sending((menu.setting, action.clone()))} />
            }
        </div>
    }
}
