//! A real button for each legal move. Together they are one tab stop, walked by the arrow keys.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use crate::{
    engine::Move,
    model::{
        board::{Drawing, Gesture, MoveButton, Spot, WIDTH},
        text::Language,
    },
    web::components::{focus, prelude::*},
};

#[autoprops]
#[component]
pub fn MoveButtons(
    drawing: &Rc<Drawing>,
    on_click: &Callback<(MouseEvent, Move)>,
    on_gesture: &Callback<Gesture>,
) -> Html {
    let language = use_language();
    // The move that was last focused or pressed, so that the keyboard carries on from there.
    let (cursor, redraw) = (use_mut_ref(|| None::<Move>), use_force_update());
    let is_lighting = use_mut_ref(|| false);
    let buttons = &drawing.buttons;
    let tab_stop = {
        let cursor = *cursor.borrow();
        let same = buttons.iter().position(|button| Some(button.mv) == cursor);
        let next =
            || buttons.iter().position(|button| Some(button.mv.first()) >= cursor.map(Move::first));
        same.or_else(next).unwrap_or(0)
    };

    let on_focus = {
        let (drawing, send, cursor) = (drawing.clone(), on_gesture.clone(), cursor.clone());
        Callback::from(move |event: FocusEvent| {
            let mv = move_of(&target(&event), &drawing).filter(|_| event.type_() == "focusin");
            if mv.is_some() && cursor.replace(mv) != mv {
                redraw.force_update();
            }
            // After a click the focus is unseen, and then it must not light a move either.
            let is_seen = mv.is_some() && target(&event).matches(":focus-visible").unwrap_or(true);
            if is_lighting.replace(is_seen) || is_seen {
                send.emit(Gesture::Light(mv));
            }
        })
    };
    let onmousedown = {
        let drawing = drawing.clone();
        move |event: MouseEvent| {
            cursor.replace(move_of(&target(&event), &drawing));
            focus_the_board(&event);
        }
    };
    let onclick = {
        let (drawing, on_click) = (drawing.clone(), on_click.clone());
        move |event: MouseEvent| {
            if let Some(mv) = move_of(&target(&event), &drawing) {
                on_click.emit((event, mv));
            }
        }
    };
    html! {
        <div
            class="move-buttons"
            ~style={format!("--side:{}", percent(drawing.button_size))}
            {onclick}
            {onmousedown}
            onfocusin={&on_focus}
            onfocusout={on_focus}
        >
            // Between turns this goes in one piece, which is far quicker than button by button.
            if !buttons.is_empty() {
                <div>
                    for (index, &button) in buttons.iter().enumerate() {
                        <OneMove key={button.mv.to_string()} {button} {language} is_tab_stop={index == tab_stop} />
                    }
                </div>
            }
        </div>
    }
}

#[autoprops]
#[component]
fn OneMove(button: &MoveButton, language: &Language, is_tab_stop: &bool) -> Html {
    let notation = AttrValue::from(button.mv.to_string());
    html! {
        <button
            type="button"
            tabindex={if *is_tab_stop { "0" } else { "-1" }}
            class={classes!("move", (button.has_dot && !button.is_winning).then_some(dot_class(button.spot)), button.pulses.then_some("pulse"))}
            value={&notation}
            data-move={button.stands.is_none().then(|| notation.clone())}
            data-winning={button.is_winning.then_some("")}
            aria-label={language.say(&button.name())}
            aria-pressed={button.stands.map(|stands| stands.to_string())}
            // Set as a property, which a strict content security policy allows.
            ~style={format!("left:{}%;top:{}%", percent(button.centre.x), percent(button.centre.y))}
        />
    }
}

/// A click leaves the focus on the board. On a move's button it would be lost with that move, and
/// finding it a new home takes longer than all the rest of the move.
fn focus_the_board(event: &MouseEvent) {
    event.prevent_default();
    if let Ok(Some(board)) = target(event).closest(".board:not(:focus), .board:focus-visible") {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        options.set_focus_visible(false);
        board.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok();
    }
}

fn dot_class(spot: Spot) -> &'static str {
    match spot {
        Spot::Gap(_) => "gap",
        Spot::Skittle(_) => "belly",
    }
}

/// Of the board's width.
fn percent(units: f64) -> f64 {
    units.round() * 100.0 / WIDTH
}

fn target(event: &Event) -> Element {
    event.target_unchecked_into()
}

fn move_of(button: &Element, drawing: &Drawing) -> Option<Move> {
    let notation = button.get_attribute("value")?;
    drawing.buttons.iter().map(|button| button.mv).find(|mv| mv.to_string() == notation)
}

/// Moves the focus from button to button. On the board itself, a key starts from the tab stop.
pub fn walk(event: &KeyboardEvent, drawing: &Drawing) -> Option<()> {
    let from = target(event).query_selector(".move[tabindex='0']").ok()?.unwrap_or(target(event));
    let mv = move_of(&from, drawing).filter(|_| !event.alt_key() && !event.meta_key())?;
    let index = drawing.buttons.iter().position(|button| button.mv == mv)?;
    let count = drawing.buttons.len();
    let next = match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => index + 1,
        "ArrowLeft" | "ArrowUp" => index + count - 1,
        // After a click the focus is on the board, and then these are a clicker's.
        "PageDown" if from == target(event) => index + 10,
        "PageUp" if from == target(event) => index + count * 10 - 10,
        "Home" => 0,
        "End" => count - 1,
        // A key held down must not play the next turn as well.
        "Enter" if event.repeat() => index,
        _ => return None,
    };
    event.prevent_default();
    focus(&from.parent_element()?, &format!("[value='{}']", drawing.buttons[next % count].mv))
}
