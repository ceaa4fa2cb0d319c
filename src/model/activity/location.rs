use serde::{Deserialize, Serialize};

/// Where a person is in the app: what Back leaves. It is kept in the browser's history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// The view, and any lesson, as a query.
    pub settings: String,
    pub dialog: Option<String>,
}

impl Location {
    pub fn is_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}
