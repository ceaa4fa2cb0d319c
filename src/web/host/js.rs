//! Values on their way to and from JavaScript.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::model::{
    settings::Query,
    text::{Language, Message},
};

/// As JSON would give it: plain objects, and `null` for what is missing.
pub fn value(data: &impl Serialize) -> JsValue {
    data.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// Programs get their errors in English.
pub fn error(cause: impl Into<Message>) -> JsError {
    JsError::new(&Language::english().say(&cause.into()))
}

/// Reads `[[name, value], …]`.
pub fn query(pairs: JsValue) -> Query {
    Query::of_names(
        serde_wasm_bindgen::from_value::<Vec<(String, String)>>(pairs).unwrap_or_default(),
    )
}
