//! What the custom element in `static/element.js` calls.

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::{js, session::Session, storage};
use crate::model::{
    app::{Action, App, Home, Start},
    settings::Name,
};

#[wasm_bindgen]
pub struct Core(Rc<Session>);

#[wasm_bindgen]
impl Core {
    /// `settings` is `[name, value, name, value, …]`.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Vec<String>, is_page: bool, entropy: &str, emit: Function) -> Self {
        let stored = is_page.then(storage::read).flatten();
        let home = if is_page { Home::Page(stored.as_deref()) } else { Home::Tag };
        let mut app = App::new(&js::written(&settings), entropy, home);
        app.is_in_view = false;
        Self(Session::new(app, emit))
    }

    pub fn mount(&self, root: &ShadowRoot, on_drawn: Function, download: Function) {
        self.0.mount(root, on_drawn, download);
    }

    #[wasm_bindgen(js_name = setInView)]
    pub fn set_in_view(&self, is_in_view: bool) {
        if self.0.app.borrow().is_in_view != is_in_view {
            self.0.send(Action::InView(is_in_view));
        }
    }

    pub fn unmount(&self) {
        self.0.unmount();
    }

    pub fn configure(&self, settings: Vec<String>, changed: Vec<String>) {
        let changed: Vec<Name> = changed.iter().filter_map(|name| Name::read(name)).collect();
        self.0.app.borrow_mut().configure(&js::written(&settings), &changed);
        self.0.publish();
    }

    pub fn state(&self) -> JsValue {
        js::state(&self.0.app.borrow().play)
    }

    pub fn play(&self, written: &str) -> Result<(), JsValue> {
        self.0.app.borrow_mut().play_written(written).map_err(|cause| js::error(&cause))?;
        self.0.publish();
        Ok(())
    }

    pub fn undo(&self) {
        self.0.send(Action::Undo);
    }

    pub fn restart(&self) {
        self.0.send(Action::Begin(Start::Restart));
    }
}
