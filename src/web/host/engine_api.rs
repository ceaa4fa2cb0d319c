//! The engine's functions on the global `DawsonsKayles`.

use std::fmt::Display;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{js, slices::slice};
use crate::{
    engine::{
        self, BoardSpec, Budget, Nimber, Pending, RowValue,
        octal::{MOST_VALUES, Sequence},
    },
    model::settings::{LONGEST_ROW, Settings},
};

fn read_options(options: &[String]) -> Result<Settings, JsValue> {
    let mut settings = Settings::default();
    for (name, value) in js::written(options) {
        settings.set(name, &value).map_err(|problem| js::error(&problem.message))?;
    }
    Ok(settings)
}

fn optional(number: Option<u32>) -> JsValue {
    number.map_or(JsValue::NULL, JsValue::from)
}

fn rejected(cause: &dyn Display) -> JsValue {
    js::error(&cause.to_string())
}

/// Work that JavaScript steps through, pausing between steps.
#[wasm_bindgen]
pub struct Job(Box<Step>);

type Step = dyn FnMut(&mut Budget) -> Result<JsValue, Pending>;

#[wasm_bindgen]
impl Job {
    /// The result, or `undefined` if there is more to do.
    pub fn step(&mut self) -> JsValue {
        slice(&mut self.0).unwrap_or(JsValue::UNDEFINED)
    }
}

#[wasm_bindgen]
pub fn analyze(board: &str, options: Vec<String>, entropy: &str) -> Result<Job, JsValue> {
    let Settings { rules, seed, .. } = read_options(&options)?;
    let spec: BoardSpec = board.parse().map_err(|cause| rejected(&cause))?;
    rules.allows(spec.size()).map_err(|cause| rejected(&cause))?;
    let board = spec.board(seed.as_deref().unwrap_or(entropy), rules);
    Ok(Job(Box::new(move |budget| {
        let analysis = board.analysis(rules, budget)?;
        let value = |grundy: Option<Nimber>| ("grundy", optional(grundy.map(|value| value.0)));
        let row = |&RowValue { row, grundy }: &RowValue| {
            js::object(&[("start", row.start.into()), ("length", row.length.into()), value(grundy)])
        };
        Ok(js::object(&[
            ("outcome", analysis.outcome.letter().into()),
            value(analysis.grundy),
            ("ring", board.is_ring().into()),
            ("rows", analysis.rows.iter().map(row).collect::<Array>().into()),
            ("winningMoves", js::moves(&analysis.winning_moves)),
        ]))
    })))
}

#[wasm_bindgen]
pub fn sequence(code: &str, count: &JsValue) -> Result<Job, JsValue> {
    let mut sequence = Sequence::new(code.parse().map_err(|cause| rejected(&cause))?);
    let count = whole_number(count, 1, MOST_VALUES as u64, "The count")? as usize;
    Ok(Job(Box::new(move |budget| {
        sequence.extend_to(count, budget)?;
        Ok(js::object(&[
            (
                "values",
                sequence
                    .values()
                    .iter()
                    .map(|value| JsValue::from(value.0))
                    .collect::<Array>()
                    .into(),
            ),
            ("period", optional(sequence.period().map(|period| period.length as u32))),
            ("preperiod", optional(sequence.period().map(|period| period.start as u32))),
        ]))
    })))
}

#[wasm_bindgen]
pub fn grundy(length: &JsValue, options: Vec<String>) -> Result<u32, JsValue> {
    let rules = read_options(&options)?.rules;
    if rules.is_misere() {
        return Err(js::error(
            "Grundy values belong to the normal ending. For misère, use analyze.",
        ));
    }
    Ok(engine::grundy(whole_number(length, 0, LONGEST_ROW, "A row’s length")?, rules.game).0)
}

fn whole_number(value: &JsValue, least: u64, most: u64, name: &str) -> Result<u64, JsValue> {
    let number = value
        .as_f64()
        .filter(|&number| number >= 0.0 && number == number.trunc())
        .map(|number| number as u64);
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| js::error(&format!("{name} must be a whole number from {least} to {most}.")))
}
