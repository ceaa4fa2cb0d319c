//! A real button for each legal move. Together they are one tab stop, walked by the arrow keys.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

use crate::{
    engine::Move,
    model::{
        board::{Drawing, Gesture, MoveButton, Spot, WIDTH},
        text::Language,
    },
    web::components::{focus, text::use_language},
};

#[derive(Properties, PartialEq)]
pub struct MoveButtonsProps {
    pub drawing: Rc<Drawing>,
    pub on_click: Callback<(MouseEvent, Move)>,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn MoveButtons(MoveButtonsProps { drawing, on_click, on_gesture }: &MoveButtonsProps) -> Html {
    let language = use_language();
    // The move that the keyboard was last at, so that it carries on from there after a move.
    let cursor = use_state_eq(|| None::<Move>);
    let is_lighting = use_mut_ref(|| false);
    let buttons = &drawing.buttons;
    let tab_stop = {
        let same = buttons.iter().position(|button| Some(button.mv) == *cursor);
        let next =
            || buttons.iter().position(|button| Some(button.mv.first()) >= cursor.map(Move::first));
        same.or_else(next).unwrap_or(0)
    };

    let on_focus = {
        let (drawing, send) = (drawing.clone(), on_gesture.clone());
        Callback::from(move |event: FocusEvent| {
            let index = index_of(&event, &drawing).filter(|_| event.type_() == "focusin");
            let button = index.map(|index| drawing.buttons[index]);
            if let Some(button) = button {
                cursor.set(Some(button.mv));
            }
            // After a click the focus is unseen, and then it must not light a move either.
            let is_seen =
                button.is_some() && target(&event).matches(":focus-visible").unwrap_or(true);
            if is_lighting.replace(is_seen) || is_seen {
                send.emit(Gesture::Light(button.map(|button| button.mv)));
            }
        })
    };
    let onkeydown = {
        let drawing = drawing.clone();
        move |event: KeyboardEvent| walk(&event, &drawing).unwrap_or(())
    };
    let onclick = {
        let (drawing, on_click) = (drawing.clone(), on_click.clone());
        move |event: MouseEvent| {
            if let Some(index) = index_of(&event, &drawing) {
                on_click.emit((event, drawing.buttons[index].mv));
            }
        }
    };
    html! {
        <div
            class="move-buttons"
            ~style={format!("--side:{}", percent(drawing.button_size))}
            {onclick}
            {onkeydown}
            onmousedown={focus_the_board}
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

#[derive(Properties, PartialEq)]
struct OneMoveProps {
    button: MoveButton,
    language: Language,
    is_tab_stop: bool,
}

#[component]
fn OneMove(OneMoveProps { button, language, is_tab_stop }: &OneMoveProps) -> Html {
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
fn focus_the_board(event: MouseEvent) {
    event.prevent_default();
    if let Ok(Some(board)) = target(&event).closest(".board:not(:focus), .board:focus-visible") {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        options.set_focus_visible(false);
        board.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok();
    }
}

/// From the board itself, the keyboard goes on to its moves.
pub fn enter_moves(event: &KeyboardEvent) {
    if focus(&target(event), ".move[tabindex='0']").is_some() {
        event.prevent_default();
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

fn index_of(event: &Event, drawing: &Drawing) -> Option<usize> {
    let notation = target(event).get_attribute("value")?;
    drawing.buttons.iter().position(|button| button.mv.to_string() == notation)
}

fn walk(event: &KeyboardEvent, drawing: &Drawing) -> Option<()> {
    let index = index_of(event, drawing).filter(|_| !event.alt_key() && !event.meta_key())?;
    let count = drawing.buttons.len();
    let next = match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => index + 1,
        "ArrowLeft" | "ArrowUp" => index + count - 1,
        "PageDown" => index + 10,
        "PageUp" => index + count * 10 - 10,
        "Home" => 0,
        "End" => count - 1,
        // A key held down must not play the next turn as well.
        "Enter" if event.repeat() => index,
        _ => return None,
    };
    event.prevent_default();
    focus(
        &target(event).parent_element()?,
        &format!("[value='{}']", drawing.buttons[next % count].mv),
    )
}
