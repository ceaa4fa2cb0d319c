use serde::{Deserialize, Serialize};

/// Where a person is in the app: what Back leaves. It is kept in the browser's history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The view, and any lesson, as a query.
    pub settings: String,
    pub dialog: Option<String>,
}

impl Place {
    pub fn is_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}
