//! The engine's functions on the global `DawsonsKayles`.

use js_sys::{Array, Object, Uint16Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    js,
    slices::{searches, slice},
};
use crate::{
    engine::{
        Board, BoardSpec, Budget, MayWait, Move, RowValue, Rules, TooLarge,
        octal::{MOST_VALUES, Sequence},
    },
    model::{
        game::admit,
        settings::{Count, ExploreRoute, Length, Problem, Route, Seed, Value},
        text::{Message, message},
    },
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Analysis {
    outcome: &'static str,
    grundy: Option<u32>,
    ring: bool,
    rows: Vec<Row>,
    winning_moves: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    start: usize,
    length: usize,
    grundy: Option<u32>,
}

#[derive(Serialize)]
struct Values {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    values: Array,
    period: Option<usize>,
    preperiod: Option<usize>,
}

/// Work that JavaScript steps through, pausing between steps.
#[wasm_bindgen]
pub struct Job(Box<Step>);

type Step = dyn FnMut(&mut Budget) -> MayWait<Result<JsValue, Message>>;

#[wasm_bindgen]
impl Job {
    /// The result, or `undefined` if there is more to do.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        slice(&mut self.0).unwrap_or(Ok(JsValue::UNDEFINED)).map_err(js::error)
    }
}

fn read_board(board: &str, options: JsValue, entropy: String) -> Result<(Board, Rules), JsError> {
    let route = read_options(options)?;
    let (rules, seed) = (route.rules(), route.play.seed.unwrap_or(Seed(entropy)));
    let board =
        BoardSpec::read(board).and_then(|written| admit(written, rules, &seed.0, &searches()));
    Ok((board.map_err(js::error)?, rules))
}

#[wasm_bindgen]
pub fn remoteness(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "string[][]")] options: JsValue,
    entropy: String,
) -> Result<Job, JsError> {
    let (board, rules) = read_board(board, options, entropy)?;
    Ok(Job(Box::new(move |budget| match searches().remoteness(&board, rules, budget) {
        Ok(moves) => Ok(Ok(moves?.into())),
        Err(TooLarge { size, most, .. }) => Ok(Err(message!(error_too_remote, size, most))),
    })))
}

#[wasm_bindgen]
pub fn analyze(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "string[][]")] options: JsValue,
    entropy: String,
) -> Result<Job, JsError> {
    let (board, rules) = read_board(board, options, entropy)?;
    Ok(Job(Box::new(move |budget| {
        let analysis = searches().analysis(&board, rules, budget)?;
        let row = |&RowValue { row, grundy }: &RowValue| Row {
            start: row.start,
            length: row.length,
            grundy: grundy.map(|value| value.0),
        };
        Ok(Ok(js::value(&Analysis {
            outcome: analysis.outcome.letter(),
            grundy: analysis.grundy.map(|value| value.0),
            ring: board.is_ring(),
            rows: analysis.rows.iter().map(row).collect(),
            winning_moves: analysis.winning_moves.iter().map(Move::to_string).collect(),
        })))
    })))
}

#[wasm_bindgen]
pub fn sequence(code: &str, count: &JsValue) -> Result<Job, JsError> {
    let mut sequence = Sequence::new(Value::read(code).map_err(js::error)?);
    let (least, most) = (Count::LEAST, Count::MOST);
    let count = if count.is_undefined() {
        Some(ExploreRoute::default().count.0)
    } else {
        whole_number(count, least, most)
    };
    let count = count.ok_or_else(|| js::error(message!(error_bad_count, least, most)))?;
    Ok(Job(Box::new(move |budget| {
        sequence.extend_to(count as usize, budget)?;
        if sequence.values().len() < count as usize {
            return Ok(Err(message!(error_huge_value)));
        }
        Ok(Ok(js::value(&Values {
            // Five times as quick as `Array.from`, which would hold up the page.
            values: Object::values(&Uint16Array::from(sequence.values())),
            period: sequence.period().map(|period| period.length),
            preperiod: sequence.period().map(|period| period.start),
        })))
    })))
}

#[wasm_bindgen]
pub fn grundy(
    length: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[][]")] options: JsValue,
) -> Result<Job, JsError> {
    let rules = read_options(options)?.rules();
    if rules.is_misere() {
        return Err(js::error(message!(error_no_misere_value)));
    }
    let (least, most) = (0, Length::MOST);
    let length = whole_number(length, least, most);
    let length = length.ok_or_else(|| js::error(message!(error_bad_length, least, most)))?;
    let mut sequence = Sequence::new(rules.game.code());
    Ok(Job(Box::new(move |budget| {
        if let Some(value) = rules.game.known_value(length) {
            return Ok(Ok(value.0.into()));
        }
        sequence.seek_period((length + 1).min(MOST_VALUES as u64) as usize, budget)?;
        Ok(sequence
            .value(length)
            .map(|value| value.0.into())
            .ok_or(message!(error_no_period, most = MOST_VALUES)))
    })))
}

fn read_options(options: JsValue) -> Result<Route, JsError> {
    let mut route = Route::default();
    for (setting, text) in js::query(options).iter() {
        route
            .set(setting, text)
            .map_err(|cause| js::error(Problem::naming(setting, cause).message))?;
    }
    Ok(route)
}

fn whole_number(value: &JsValue, least: u64, most: u64) -> Option<u64> {
    let number = value.as_f64().filter(|&number| number >= 0.0 && number == number.trunc())?;
    Some(number as u64).filter(|number| (least..=most).contains(number))
}
