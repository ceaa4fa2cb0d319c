//! The board. It is handed a scene and emits gestures; it knows no rules.

mod art;
mod circle;
mod geometry;
mod hit;
mod light;
mod lines;
mod marks;
mod moves;
mod pointer;
mod scene;

use std::rc::Rc;

pub use art::definitions;
pub use marks::ROW_CLASSES;
pub use scene::Scene;
use yew::prelude::*;

use self::{art::Art, geometry::Geometry, moves::MoveButtons, pointer::Pointer};
use super::{draft::Pass, widgets::*};
use crate::model::{
    aim::{Aim, Gesture},
    app::Action,
    words::board::{describe, move_name},
};

#[derive(Properties, PartialEq)]
struct BoardProps {
    pub scene: Scene,
    pub name: AttrValue,
    pub aim: Aim,
    pub send: Sender,
    /// What stands in the middle of the circle. A board with nothing there is a still figure.
    pub middle: Vec<Html>,
    pub pass: Pass,
}

/// Pointing changes only `aim`, which only the thin layer of light depends on.
#[component]
fn BoardView(props: &BoardProps) -> Html {
    let BoardProps { scene, name, aim, send, middle, pass } = props;
    let node = use_node_ref();
    let press = use_mut_ref(Default::default);
    let drawn =
        use_memo(scene.clone(), |scene| (scene.clone(), Geometry::new(scene.board, scene.frame)));
    let drawn = Drawn(drawn);
    let pointer = Pointer { node: node.clone(), drawn: drawn.clone(), press, send: send.clone() };
    let onclick = pointer.on_click();
    let on_pointer = pointer.on_pointer();
    html! {
        <div
            ref={node}
            class={if scene.frame.is_some() { "board line" } else { "board round" }}
            ~style={format!("--tall:{}e-4", drawn.parts().1.sizes.height)}
            role={if middle.is_empty() { "img" } else { "group" }}
            aria-label={if middle.is_empty() { format!("{name}. {}", describe(&scene.board)).into() } else { name.clone() }}
            tabindex={(!middle.is_empty()).then_some("-1")}
            {onclick}
            onpointerdown={on_pointer.clone()}
            onpointermove={on_pointer.clone()}
            onpointerup={on_pointer.clone()}
            onpointercancel={on_pointer.clone()}
            onpointerleave={on_pointer}
        >
            {pass.later(&|| text("p", "unseen", &describe(&scene.board)))}
            {pass.later(&|| div(if scene.targets.is_empty() { "felt" } else { "felt live" }, Vec::new()))}
            {light::view(&drawn, aim)}
            <Art drawn={drawn.clone()} />
            {pass.later(&|| html! { <MoveButtons drawn={drawn.clone()} send={send.clone()} /> })}
            {pass.later(&|| div(if scene.rows.is_empty() { "middle" } else { "middle marked" }, middle.clone()))}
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

/// How tall a scene is when it is this many pixels wide.
pub fn height(scene: &Scene, width: i32) -> i32 {
    Geometry::new(scene.board, scene.frame).sizes.height * width / geometry::WIDTH
}

/// A board, with `middle` in the middle of it.
pub fn view(
    scene: Scene,
    name: &str,
    aim: Aim,
    middle: Vec<Html>,
    pass: Pass,
    send: &Sender,
) -> Html {
    html! { <BoardView {scene} name={name.to_owned()} {aim} send={send.clone()} {middle} {pass} /> }
}

/// A board that is only to be looked at.
pub fn figure(scene: Scene, name: &str, send: &Sender) -> Html {
    let scene = Scene { targets: Vec::new(), ..scene };
    view(scene, name, Aim::default(), Vec::new(), Pass::Whole, send)
}

/// Large buttons that finish a move which a finger has only selected.
pub fn stepper(aim: &Aim, is_editing: bool, send: &Sender) -> Option<Html> {
    let button = |text: &str, gesture| send.button(text, Action::Board(gesture));
    let held = aim.held?;
    let name = if is_editing { format!("Change place {held}") } else { move_name(held) };
    if !aim.is_rough {
        return Some(button(&name, Gesture::Confirm).class("confirm").html());
    }
    Some(div(
        "stepper",
        vec![
            button(&name, Gesture::Confirm).class("confirm").html(),
            button("‹", Gesture::Step { clockwise: false }).named("Previous move").html(),
            button("›", Gesture::Step { clockwise: true }).named("Next move").html(),
        ],
    ))
}

/// The words in the middle of a board. Screen readers announce each change.
pub fn status(headline: &str, detail: &str, unseen: &str) -> Html {
    let lines = vec![
        text("p", "headline", headline),
        text("p", "detail", detail),
        text("p", "unseen", unseen),
    ];
    live("status", lines)
}

/// Shown while a search takes more than a moment. It is not announced, as it changes so often.
pub fn progress(positions: u64) -> Html {
    let bar = html! { <progress aria-label="Searching" /> };
    div(
        "progress",
        vec![bar, paragraph(&format!("{} thousand positions searched", positions / 1000))],
    )
}
