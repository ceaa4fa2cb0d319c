//! The engine's functions on the global `DawsonsKayles`.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::js;
use crate::{
    engine::{self, BoardError, BoardSpec, RowValue},
    model::settings::{LONGEST_ROW, Settings},
};

const LARGEST_SAFE_INTEGER: f64 = LONGEST_ROW as f64;

fn read_options(options: &[String]) -> Result<Settings, JsValue> {
    let mut settings = Settings::default();
    for (name, value) in js::written(options) {
        settings.set(name, &value).map_err(|problem| js::error(&problem.message))?;
    }
    Ok(settings)
}

#[wasm_bindgen]
pub fn analyze(board: &str, options: Vec<String>, entropy: &str) -> Result<JsValue, JsValue> {
    let Settings { rules, seed, .. } = read_options(&options)?;
    let spec: BoardSpec =
        board.parse().map_err(|cause: BoardError| js::error(&cause.to_string()))?;
    let board = spec.board(seed.as_deref().unwrap_or(entropy), rules);
    let analysis = engine::analyze(&board, rules);
    let row = |&RowValue { row, grundy }: &RowValue| {
        js::object(&[
            ("start", row.start.into()),
            ("length", row.length.into()),
            ("grundy", grundy.0.into()),
        ])
    };
    Ok(js::object(&[
        ("outcome", analysis.outcome.letter().into()),
        ("grundy", analysis.grundy.0.into()),
        ("ring", board.is_ring().into()),
        ("rows", analysis.rows.iter().map(row).collect::<Array>().into()),
        ("winningMoves", js::moves(&analysis.winning_moves)),
    ]))
}

#[wasm_bindgen]
pub fn grundy(length: &JsValue, options: Vec<String>) -> Result<u32, JsValue> {
    let rules = read_options(&options)?.rules;
    match length.as_f64() {
        Some(length @ 0.0..=LARGEST_SAFE_INTEGER) if length == length.trunc() => {
            Ok(engine::grundy(length as u64, rules.game).0)
        }
        _ => Err(js::error(
            "A row’s length must be a whole number from 0 to Number.MAX_SAFE_INTEGER.",
        )),
    }
}
