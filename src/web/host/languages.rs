//! The languages arrive after the WebAssembly does.

use wasm_bindgen::prelude::*;

use crate::model::text::Language;

#[wasm_bindgen(js_name = addLanguage)]
pub fn add_language(code: &str, fluent_text: String) {
    if let Some(language) = Language::find(code) {
        language.load(fluent_text);
    }
}
