use crate::{engine::octal::Code, model::activity::Dialog};

/// The dialog and the menu that cover the view.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub dialog: Option<Dialog>,
    pub shows_menu: bool,
    /// In Settings, the question that comes before forgetting is showing.
    pub asks_to_forget: bool,
    /// The rule that the inventor was opened on.
    pub inventing_from: Code,
}

impl Overlay {
    /// `rule` is the one in use behind it.
    pub fn of(dialog: Dialog, rule: Code) -> Self {
        Self { dialog: Some(dialog), inventing_from: rule, ..Self::default() }
    }
}
