//! A place for Yew to draw.
//!
//! Yew never frees the listeners on a root, nor the element that they are on, even after `destroy`.
//! So a root is emptied and kept for the next board, and memory stays flat however many come and go.

use std::cell::RefCell;

use web_sys::{Element, ShadowRoot};
use yew::{AppHandle, Renderer, prelude::*};

use crate::{
    model::app::{Action, Screen},
    web::screens::Root,
};

thread_local! {
    static SPARES: RefCell<Vec<Canvas>> = const { RefCell::new(Vec::new()) };
}

pub struct Canvas {
    pub container: Element,
    handle: AppHandle<MaybeRoot>,
}

#[derive(Properties, PartialEq, Default)]
struct MaybeRootProps {
    drawn: Option<(Screen, Callback<Action>)>,
}

#[component]
fn MaybeRoot(MaybeRootProps { drawn }: &MaybeRootProps) -> Html {
    html! { if let Some((shown, send)) = drawn.clone() { <Root {shown} {send} /> } }
}

impl Canvas {
    /// Replaces whatever is in `root`.
    pub fn open(root: &ShadowRoot) -> Option<Self> {
        let canvas = SPARES.with_borrow_mut(Vec::pop).or_else(|| {
            let container = root.owner_document()?.create_element("div").ok()?;
            Some(Self { handle: Renderer::with_root(container.clone()).render(), container })
        })?;
        root.replace_children_with_node_1(&canvas.container);
        Some(canvas)
    }

    pub fn draw(&mut self, screen: Screen, send: Callback<Action>) {
        self.handle.update(MaybeRootProps { drawn: Some((screen, send)) });
    }

    pub fn close(mut self) {
        self.container.remove();
        self.handle.update(MaybeRootProps::default());
        SPARES.with_borrow_mut(|spares| spares.push(self));
    }
}
