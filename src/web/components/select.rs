use web_sys::HtmlSelectElement;

use super::prelude::*;
use crate::model::settings::Menu;

/// It always comes back to what the model has chosen, so a refused choice does not stay showing.
#[autoprops]
#[component]
pub fn Select(menu: &Menu, onchange: &Callback<(Setting, String)>) -> Html {
    let (language, node, redraw) = (use_language(), use_node_ref(), use_force_update());
    let (select, chosen, setting) = (node.clone(), menu.chosen.clone(), menu.setting);
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_value(&chosen);
        }
    });
    let choose = onchange.clone();
    let onchange = move |event: Event| {
        choose.emit((setting, event.target_unchecked_into::<HtmlSelectElement>().value()));
        redraw.force_update();
    };
    html! {
        <label class="menu">
            {&menu.label}
            <select ref={node} {onchange}>
                for choice in &menu.choices {
                    <option key={language.say(&choice.label)} value={choice.action.clone()} lang={(setting == Setting::Lang).then(|| choice.action.clone())}>{language.say(&choice.label)}</option>
                }
            </select>
        </label>
    }
}
