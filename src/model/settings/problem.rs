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
