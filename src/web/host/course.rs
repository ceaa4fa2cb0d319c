//! Finds a course system, and carries SCORM 1.2 calls to it. `CourseVisit` decides what they say.

use std::time::Duration;

use js_sys::{Date, Reflect};
use wasm_bindgen::prelude::*;

use crate::model::{
    activity::Grade,
    app::{Action, App, CourseVisit},
    shell::{Refusal, ShellAction, scorm::CourseSystem},
};

/// A window's parents end at one that is its own. This is for those that never do.
const MOST_PARENTS: usize = 20;

#[wasm_bindgen]
extern "C" {
    type Api;

    #[wasm_bindgen(method, catch, js_name = LMSInitialize)]
    fn lms_initialize(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = LMSGetValue)]
    fn lms_get_value(this: &Api, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = LMSSetValue)]
    fn lms_set_value(this: &Api, name: &str, value: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = LMSCommit)]
    fn lms_commit(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = LMSFinish)]
    fn lms_finish(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;
}

/// Reading from another origin's window throws.
fn member(owner: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(owner, &name.into()).ok().filter(JsValue::is_object)
}

/// The standard says the text "true", but some systems answer with the value.
fn agreed(answer: Result<JsValue, JsValue>) -> bool {
    answer.is_ok_and(|answer| answer == "true" || answer == true)
}

fn find() -> Option<Api> {
    let parents = |window: JsValue| {
        std::iter::successors(Some(window), |it| member(it, "parent")).take(MOST_PARENTS)
    };
    let own = parents(web_sys::window()?.into());
    let openers =
        own.clone().last().and_then(|top| member(&top, "opener")).into_iter().flat_map(parents);
    own.chain(openers).find_map(|window| member(&window, "API")).map(JsCast::unchecked_into)
}

impl CourseSystem for Api {
    /// Moodle answers with a number for a score that has just been set.
    fn get(&self, name: &str) -> String {
        let text = |value: JsValue| value.as_string().or_else(|| Some(value.as_f64()?.to_string()));
        self.lms_get_value(name).ok().and_then(text).unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> bool {
        agreed(self.lms_set_value(name, value))
    }

    fn commit(&self) -> bool {
        agreed(self.lms_commit(""))
    }

    fn finish(&self) {
        self.lms_finish("").ok();
    }
}

pub struct Course {
    visit: CourseVisit<Api>,
    opened_at_ms: f64,
}

impl Course {
    /// `None` if the system is missing, or refuses to begin. Then `app` is told so.
    pub fn open(app: &mut App) -> Option<Self> {
        let Some(api) = find().filter(|api| agreed(api.lms_initialize(""))) else {
            app.update(Action::Shell(ShellAction::Refused(Refusal::Course)));
            return None;
        };
        Some(Self { visit: CourseVisit::begin(api, app), opened_at_ms: Date::now() })
    }

    /// Returns what became of the score.
    pub fn report(&self, grade: &Grade) -> ShellAction {
        self.visit.report(grade, self.time())
    }

    pub fn close(&self) {
        self.visit.end(self.time());
    }

    /// Zero if the clock has been put back.
    fn time(&self) -> Duration {
        Duration::from_millis((Date::now() - self.opened_at_ms) as u64)
    }
}
