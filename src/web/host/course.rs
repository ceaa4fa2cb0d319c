//! A course system, by SCORM 1.2.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::model::activity::Standing;

/// All that SCORM 1.2 promises to keep.
const LONGEST_STATE: usize = 4096;
/// A window's parents end at one that is its own. This is for those that never do.
const MOST_PARENTS: usize = 20;

#[wasm_bindgen]
extern "C" {
    pub type Course;

    #[wasm_bindgen(method, catch, js_name = LMSInitialize)]
    fn initialize(this: &Course, nothing: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = LMSGetValue)]
    fn get_value(this: &Course, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = LMSSetValue)]
    fn set_value(this: &Course, name: &str, value: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = LMSCommit)]
    fn commit(this: &Course, nothing: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = LMSFinish)]
    fn finish(this: &Course, nothing: &str) -> Result<JsValue, JsValue>;
}

/// Reading from another origin's window throws.
fn member(owner: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(owner, &name.into()).ok().filter(JsValue::is_object)
}

/// The standard says the text "true", but some systems answer with the value.
fn agreed(answer: Result<JsValue, JsValue>) -> Option<()> {
    answer.ok().filter(|answer| *answer == "true" || *answer == true).map(drop)
}

impl Course {
    /// `None` if it is missing, or refuses to begin.
    pub fn open() -> Option<Self> {
        let parents = |window: JsValue| {
            std::iter::successors(Some(window), |it| member(it, "parent")).take(MOST_PARENTS)
        };
        let own = parents(web_sys::window()?.into());
        let openers =
            own.clone().last().and_then(|top| member(&top, "opener")).into_iter().flat_map(parents);
        let course: Self =
            own.chain(openers).find_map(|window| member(&window, "API"))?.unchecked_into();
        agreed(course.initialize(""))?;
        // Moodle would turn "not attempted" into "completed" at the finish.
        if !matches!(course.get("cmi.core.lesson_status").as_str(), "completed" | "passed") {
            course.set("cmi.core.lesson_status", "incomplete")?;
        }
        course.set("cmi.core.exit", "suspend")?;
        Some(course)
    }

    pub fn state(&self) -> String {
        self.get("cmi.suspend_data")
    }

    /// `None` if any of it was refused.
    pub fn report(&self, standing: &Standing) -> Option<()> {
        let (state, is_complete) = (standing.state(), standing.is_complete);
        // Only many long games make a longer state. The score still goes.
        let kept = (state.len() <= LONGEST_STATE).then(|| self.set("cmi.suspend_data", &state));
        self.set("cmi.core.score.min", "0");
        self.set("cmi.core.score.max", "100");
        self.set("cmi.core.score.raw", &(standing.share() * 100.0).round().to_string())?;
        if is_complete {
            self.set("cmi.core.lesson_status", "completed")?;
        }
        self.set("cmi.core.exit", if is_complete { "" } else { "suspend" })?;
        agreed(self.commit("")).and(kept.flatten())
    }

    /// Only as the page goes: Blackboard voids an attempt that is finished while it is open.
    pub fn close(&self) {
        self.commit("").and_then(|_| self.finish("")).ok();
    }

    fn get(&self, name: &str) -> String {
        self.get_value(name).ok().and_then(|value| value.as_string()).unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> Option<()> {
        agreed(self.set_value(name, value))
    }
}
