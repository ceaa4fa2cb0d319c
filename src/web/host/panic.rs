//! Tells the element about a panic, since nothing here can be trusted to draw afterwards.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

thread_local! {
    static REPORT: RefCell<Option<Function>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(report: Function) {
    REPORT.set(Some(report));
    yew::set_custom_panic_hook(Box::new(|panic| {
        REPORT.take().map(|report| report.call1(&JsValue::NULL, &panic.to_string().into()));
    }));
}
