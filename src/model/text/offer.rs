use super::Message;

/// Something that a person may do next, and what its button says.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer<Action> {
    pub label: Message,
    pub action: Action,
}

impl<Action> Offer<Action> {
    pub fn new(label: Message, action: Action) -> Self {
        Self { label, action }
    }
}
