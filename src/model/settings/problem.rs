use super::Setting;
use crate::model::text::{Message, message};

/// A value that could not be used.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub setting: Setting,
    pub message: Message,
}

impl Problem {
    /// For a value that came as text, where the reader needs to be told which setting it was.
    pub fn naming(setting: Setting, cause: Message) -> Self {
        Self { setting, message: message!(error_setting, setting = setting.name()).then(cause) }
    }
}

/// The problems on screen: at most one for each setting.
#[derive(Clone, Debug, Default)]
pub struct Problems {
    shown: Vec<Problem>,
    /// Those that the page around us has not yet heard of.
    untold: Vec<Problem>,
}

impl Problems {
    pub fn shown(&self) -> &[Problem] {
        &self.shown
    }

    pub fn report(&mut self, problem: Problem) {
        self.resolve(problem.setting);
        self.shown.push(problem.clone());
        self.untold.push(problem);
    }

    pub fn resolve(&mut self, setting: Setting) {
        self.shown.retain(|problem| problem.setting != setting);
    }

    pub fn dismiss(&mut self) {
        self.shown.clear();
    }

    pub fn take_untold(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.untold)
    }
}
