//! The board. It is handed a scene and emits gestures; it knows no rules.

mod art;
mod geometry;
mod hit;
mod light;
mod moves;
mod pointer;
mod scene;

use std::rc::Rc;

pub use art::definitions;
pub use scene::Scene;
use yew::prelude::*;

use self::{art::Art, geometry::Geometry, moves::MoveButtons, pointer::Pointer};
use super::widgets::*;
use crate::model::{
    aim::{Aim, Gesture},
    app::Action,
    play::Play,
    words::board::{describe, move_name},
};

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub scene: Scene,
    pub aim: Aim,
    pub send: Sender,
    /// What stands in the middle of the circle.
    pub middle: Vec<Html>,
}

/// Pointing changes only `aim`, which only the thin layer of light depends on.
#[component]
pub fn BoardView(props: &BoardProps) -> Html {
    let BoardProps { scene, aim, send, middle } = props;
    let node = use_node_ref();
    let press = use_mut_ref(Default::default);
    let drawn = use_memo(scene.clone(), |scene| (scene.clone(), Geometry::new(&scene.board)));
    let drawn = Drawn(drawn);
    let pointer = Pointer { node: node.clone(), drawn: drawn.clone(), press, send: send.clone() };
    let onclick = pointer.on_click();
    let on_pointer = pointer.on_pointer();
    html! {
        <div
            ref={node}
            class="board"
            role="group"
            aria-label="Board"
            tabindex={if scene.targets.is_empty() { "0" } else { "-1" }}
            {onclick}
            onpointerdown={on_pointer.clone()}
            onpointermove={on_pointer.clone()}
            onpointerup={on_pointer.clone()}
            onpointercancel={on_pointer.clone()}
            onpointerleave={on_pointer}
        >
            {text("p", "unseen", &describe(&scene.board))}
            {div(if scene.targets.is_empty() { "felt" } else { "felt live" }, Vec::new())}
            {light::view(&drawn, aim)}
            <Art drawn={drawn.clone()} />
            <MoveButtons {drawn} send={send.clone()} />
            {div("middle", middle.clone())}
        </div>
    }
}

/// A scene with its geometry. Two are equal only if they are the same one, which is quick to tell.
#[derive(Clone)]
pub struct Drawn(Rc<(Scene, Geometry)>);

impl Drawn {
    fn parts(&self) -> (&Scene, &Geometry) {
        (&self.0.0, &self.0.1)
    }
}

impl PartialEq for Drawn {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Large buttons that finish a move which a finger has only selected.
pub fn stepper(play: &Play, send: &Sender) -> Option<Html> {
    let button = |text: &str, gesture| send.button(text, Action::Board(gesture));
    Some(div(
        "stepper",
        vec![
            button(&move_name(play.aim.held?), Gesture::Confirm).class("confirm").html(),
            button("‹", Gesture::Step { clockwise: false }).named("Previous move").html(),
            button("›", Gesture::Step { clockwise: true }).named("Next move").html(),
        ],
    ))
}
