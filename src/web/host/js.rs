//! Plain JavaScript values for what the model and the engine say.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::{
    engine::Move,
    model::{
        app::Event,
        choices::Choice,
        play::Play,
        record::Player,
        settings::{Name, Written},
    },
};

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).ok();
    }
    object.into()
}

pub fn error(message: &str) -> JsValue {
    js_sys::Error::new(message).into()
}

pub fn moves(moves: &[Move]) -> JsValue {
    moves.iter().map(|mv| JsValue::from(mv.to_string())).collect::<Array>().into()
}

/// Reads `[name, value, name, value, …]`. Unknown names are ignored, since trackers add their own.
pub fn written(flat: &[String]) -> Written {
    flat.chunks_exact(2).filter_map(|pair| Some((Name::read(&pair[0])?, pair[1].clone()))).collect()
}

pub fn state(play: &Play) -> JsValue {
    let player =
        |player: Option<Player>| player.map_or(JsValue::NULL, |player| player.name().into());
    let mut fields = Vec::new();
    for (name, value) in play.pinned() {
        let value = if name == Name::Moves { moves(play.record().moves()) } else { value.into() };
        fields.push((name.text(), value));
    }
    fields.push(("current", play.board().to_string().into()));
    fields.push(("turn", player(play.turn())));
    fields.push(("winner", player(play.winner())));
    object(&fields)
}

/// The DOM event's name and detail, for those that the page around us hears.
pub fn event(event: &Event, play: &Play) -> Option<(&'static str, JsValue)> {
    let state = ("state", state(play));
    Some(match event {
        Event::Moved(mv, player) => (
            "kayles-move",
            object(&[("move", mv.to_string().into()), ("player", player.name().into()), state]),
        ),
        Event::Changed => ("kayles-change", object(&[state])),
        Event::Ended(winner) => ("kayles-end", object(&[("winner", winner.name().into()), state])),
        Event::Failed(problem) => {
            let (setting, message) =
                (problem.setting.text().into(), problem.message.as_str().into());
            ("kayles-error", object(&[("setting", setting), ("message", message)]))
        }
        Event::Scored(set, score, out_of) => (
            "kayles-score",
            object(&[
                ("score", (*score).into()),
                ("outOf", (*out_of).into()),
                ("level", (set.level.index() + 1).into()),
                ("kind", set.kind.name().into()),
                ("set", (set.number as u32).into()),
                ("seed", set.seed.as_str().into()),
            ]),
        ),
        Event::Remember(_) | Event::Forget => return None,
    })
}
