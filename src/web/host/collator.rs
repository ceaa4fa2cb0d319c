//! Sorts names as the browser does for a language.

use js_sys::{Array, Function, Intl::Collator, Object};
use wasm_bindgen::prelude::*;

use crate::model::text::Language;

#[wasm_bindgen]
extern "C" {
    type Names;

    /// With a function of JavaScript's own, so that no comparison crosses into Rust.
    #[wasm_bindgen(method)]
    fn sort(this: &Names, compare: &Function) -> Vec<String>;
}

pub fn sort(names: Vec<String>, language: Language) -> Vec<String> {
    let options: Object = super::js::value(&Options { numeric: true }).unchecked_into();
    let collator = Collator::new(&Array::of1(&language.code().into()), &options);
    super::js::value(&names).unchecked_into::<Names>().sort(&collator.compare())
}

#[derive(serde::Serialize)]
struct Options {
    /// Pupil 9 comes before Pupil 10.
    numeric: bool,
}
