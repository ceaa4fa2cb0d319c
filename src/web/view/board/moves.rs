//! A real button for each legal move. Together they are one tab stop, walked by the arrow keys.

use web_sys::Element;
use yew::prelude::*;

use super::{Drawn, scene::Scene};
use crate::{
    model::{
        aim::{Gesture, Spot, Target, distinct},
        app::Action,
        words::board::move_name,
    },
    web::view::{focus::focus, widgets::Sender},
};

#[derive(Properties, PartialEq)]
pub struct MoveButtonsProps {
    pub drawn: Drawn,
    pub send: Sender,
}

#[component]
pub fn MoveButtons(MoveButtonsProps { drawn, send }: &MoveButtonsProps) -> Html {
    let node = use_node_ref();
    // The place that the keyboard was last at, so that it carries on from there after a move.
    let cursor = use_mut_ref(|| 0);
    let (scene, geometry) = drawn.parts();
    let targets = distinct(&scene.targets);
    let tab_stop = targets.iter().position(|(_, mv)| mv.first() >= *cursor.borrow()).unwrap_or(0);

    let on_focus = {
        let (drawn, send, node) = (drawn.clone(), send.clone(), node.clone());
        Callback::from(move |event: FocusEvent| {
            let button: Element = event.target_unchecked_into();
            let target = target_of(&event, drawn.parts().0).filter(|_| event.type_() == "focusin");
            if let (Some((_, mv)), Some(list)) = (target, node.cast::<Element>()) {
                cursor.replace(mv.first());
                make_tab_stop(&list, &button);
            }
            // After a click the focus is unseen, and then it must not light a move either.
            if target.is_none() || button.matches(":focus-visible").unwrap_or(true) {
                send.emit(Action::Board(Gesture::Point(target.map(|(spot, _)| spot))));
            }
        })
    };
    let onkeydown = {
        let (drawn, send, node) = (drawn.clone(), send.clone(), node.clone());
        move |event: KeyboardEvent| {
            walk(&event, drawn.parts().0, &node, &send);
        }
    };

    // Small enough that no two overlap, wherever they are on the circle.
    let side =
        hundredths((geometry.sizes.pitch * if scene.is_dense() { 48 } else { 68 } / 100).min(1100));
    let pulsing = targets.len() / 8;
    let buttons = targets.iter().enumerate().map(|(index, &(spot, mv))| {
        let point = geometry.spot(spot);
        // Set as a property, which a strict content security policy allows.
        let style = format!("left:{}cqw;top:{}cqw", hundredths(point.x), hundredths(point.y));
        let (written, is_move) = (mv.to_string(), !scene.is_editing);
        let is_winning = is_move && scene.tells_scripts && scene.stars.contains(&spot);
        let name = match is_move {
            true => move_name(mv) + if is_winning { ", a winning move" } else { "" },
            false => format!("Skittle at place {written}"),
        };
        html! {
            <button
                key={written.clone()}
                type="button"
                class={if scene.pulses && index == pulsing { "move pulse" } else if matches!(spot, Spot::Skittle(_)) { "move place" } else { "move" }}
                data-move={is_move.then(|| written.clone())}
                data-winning={is_winning.then_some("")}
                value={written}
                aria-label={name}
                aria-pressed={(!is_move).then_some(if scene.board.stands(mv.first()) { "true" } else { "false" })}
                ~tabIndex={if index == tab_stop { 0 } else { -1 }}
                ~style={style}
            />
        }
    });
    html! {
        <div ref={node} class="move-buttons" ~style={format!("--side:{side}cqw")} {onkeydown} onfocusin={on_focus.clone()} onfocusout={on_focus}>
            {for buttons}
        </div>
    }
}

fn hundredths(units: i32) -> String {
    format!("{units}e-2")
}

fn target_of(event: &Event, scene: &Scene) -> Option<Target> {
    let written = event.target_unchecked_into::<Element>().get_attribute("value")?;
    scene.targets.iter().copied().find(|(_, mv)| mv.to_string() == written)
}

pub fn spot_of(event: &Event, scene: &Scene) -> Option<Spot> {
    target_of(event, scene).map(|(spot, _)| spot)
}

/// Done on the DOM itself, so that an arrow key redraws two buttons and not two hundred.
fn make_tab_stop(list: &Element, button: &Element) -> Option<()> {
    if let Ok(Some(old)) = list.query_selector("[tabindex='0']") {
        old.set_attribute("tabindex", "-1").ok();
    }
    button.set_attribute("tabindex", "0").ok()
}

fn walk(event: &KeyboardEvent, scene: &Scene, node: &NodeRef, send: &Sender) -> Option<()> {
    let targets = distinct(&scene.targets);
    let (_, focused) = target_of(event, scene).filter(|_| !event.alt_key() && !event.meta_key())?;
    let (index, count) = (targets.iter().position(|&(_, mv)| mv == focused)?, targets.len());
    let next = match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => index + 1,
        "ArrowLeft" | "ArrowUp" => index + count - 1,
        "PageDown" => index + 10,
        "PageUp" => index + count * 10 - 10,
        "Home" => 0,
        "End" => count - 1,
        "Escape" => {
            send.emit(Action::Board(Gesture::Cancel));
            return None;
        }
        // A key held down must not play the next turn as well.
        "Enter" if event.repeat() => index,
        _ => return None,
    };
    event.prevent_default();
    focus(&node.cast()?, &format!("[value='{}']", targets[next % count].1))
}
