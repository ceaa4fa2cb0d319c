//! A place for Yew to draw.
//!
//! Yew never frees the listeners on a root, nor the element that they are on, even after `destroy`.
//! So a root is emptied and kept for the next board, and memory stays flat however many come and go.

use std::cell::RefCell;

use web_sys::{Element, ShadowRoot};
use yew::{AppHandle, Renderer, prelude::*};

use crate::web::view::{Root, RootProps};

thread_local! {
    static SPARES: RefCell<Vec<Canvas>> = const { RefCell::new(Vec::new()) };
}

pub struct Canvas {
    pub container: Element,
    handle: AppHandle<Tenancy>,
    /// Counts the boards drawn here, so that none inherits the components of the last.
    tenant: u32,
}

#[derive(Properties, PartialEq, Default)]
struct TenancyProps {
    tenant: Option<(u32, RootProps)>,
}

#[component]
fn Tenancy(props: &TenancyProps) -> Html {
    props.tenant.clone().map(|(key, props)| html! { <Root {key} ..props /> }).unwrap_or_default()
}

impl Canvas {
    /// Replaces whatever is in `root`.
    pub fn open(root: &ShadowRoot) -> Option<Self> {
        let canvas = SPARES.with_borrow_mut(Vec::pop).or_else(|| {
            let container = root.owner_document()?.create_element("div").ok()?;
            Some(Self {
                handle: Renderer::with_root(container.clone()).render(),
                container,
                tenant: 0,
            })
        })?;
        root.replace_children_with_node_1(&canvas.container);
        Some(canvas)
    }

    pub fn draw(&mut self, props: RootProps) {
        self.handle.update(TenancyProps { tenant: Some((self.tenant, props)) });
    }

    pub fn close(mut self) {
        self.container.remove();
        self.handle.update(TenancyProps::default());
        self.tenant = self.tenant.wrapping_add(1);
        SPARES.with_borrow_mut(|spares| spares.push(self));
    }
}
