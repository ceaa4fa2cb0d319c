//! A real button for each legal move. Together they are one tab stop, walked by the arrow keys.

use web_sys::Element;
use yew::prelude::*;

use super::{Drawn, geometry::Point, scene::Scene};
use crate::{
    engine::Move,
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
    let tab_stop = targets
        .iter()
        .find(|(_, mv)| mv.first() >= *cursor.borrow())
        .or(targets.first())
        .map(|&(_, mv)| mv);
    let list = node.clone();
    use_effect(move || {
        let tab_stop = tab_stop.zip(list.cast::<Element>());
        tab_stop.and_then(|(mv, list)| {
            make_tab_stop(&list, &list.query_selector(&selector(mv)).ok()??)
        });
    });

    let is_lighting = use_mut_ref(|| false);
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
            let is_seen = target.is_some() && button.matches(":focus-visible").unwrap_or(true);
            if is_lighting.replace(is_seen) || is_seen {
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
    // Each spot keeps its own slot, so a move redraws only the buttons that it changes.
    let mut buttons = vec![Html::default(); 2 * scene.board.size() + 2];
    for (index, &(spot, mv)) in targets.iter().enumerate() {
        let (slot, class) = match spot {
            Spot::Skittle(place) => (2 * place, "move"),
            Spot::Gap(place) => {
                (2 * place + 1, if geometry.sizes.has_discs { "move" } else { "move gap" })
            }
        };
        let class =
            if scene.pulses && index == targets.len() / 8 { "move gap pulse" } else { class };
        let stands = scene.is_editing.then(|| scene.board.stands(mv.first()));
        let is_winning = !scene.is_editing && scene.tells_scripts && scene.stars.contains(&spot);
        buttons[slot] =
            html! { <MoveButton {mv} {class} point={geometry.spot(spot)} {is_winning} {stands} /> };
    }
    html! {
        <div ref={node} class="move-buttons" ~style={format!("--side:{side}cqw")} {onkeydown} onfocusin={on_focus.clone()} onfocusout={on_focus}>
            // Between turns this goes in one piece, which is far quicker than button by button.
            if !targets.is_empty() {
                <div>{buttons}</div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MoveButtonProps {
    mv: Move,
    class: &'static str,
    point: Point,
    is_winning: bool,
    /// Given while a board is being set up, when the button is a switch and no move.
    stands: Option<bool>,
}

#[component]
fn MoveButton(&MoveButtonProps { mv, class, point, is_winning, stands }: &MoveButtonProps) -> Html {
    let name = match stands {
        None => move_name(mv) + if is_winning { ", a winning move" } else { "" },
        Some(_) => format!("Skittle at place {mv}"),
    };
    // Set as a property, which a strict content security policy allows.
    let style = format!("left:{}cqw;top:{}cqw", hundredths(point.x), hundredths(point.y));
    html! {
        <button
            type="button"
            tabindex="-1"
            {class}
            value={mv.to_string()}
            data-move={stands.is_none().then(|| mv.to_string())}
            data-winning={is_winning.then_some("")}
            aria-label={name}
            aria-pressed={stands.map(|stands| if stands { "true" } else { "false" })}
            ~style={style}
        />
    }
}

fn selector(mv: Move) -> String {
    format!("[value='{mv}']")
}

fn hundredths(units: i32) -> String {
    format!("{units}e-2")
}

fn target_of(event: &Event, scene: &Scene) -> Option<Target> {
    let written = event.target_unchecked_into::<Element>().get_attribute("value")?;
    let first: usize = written.split('-').next()?.parse().ok()?;
    scene.targets.iter().copied().find(|(_, mv)| mv.first() == first && mv.to_string() == written)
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
    focus(&node.cast()?, &selector(targets[next % count].1))
}
