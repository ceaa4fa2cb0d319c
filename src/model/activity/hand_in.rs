use crate::model::{
    homework::{HandIn, Work},
    question::Progress,
    text::{Message, message},
};

/// The end of a piece of work: a box for a name, and then the code.
#[derive(Clone, Debug, PartialEq)]
pub struct HandInScreen {
    pub name: String,
    /// Or why there is none yet.
    pub code: Result<String, Message>,
}

impl HandInScreen {
    pub fn new(work: Work, Progress { name, sitting, tries, .. }: Progress) -> Self {
        let code = HandIn::read_name(&name).and_then(|name| match name.is_empty() {
            true => Err(message!(hand_in_needs_name)),
            false => Ok(HandIn { work, name, attempt: sitting, tries }.code()),
        });
        Self { name, code }
    }
}
