use serde::{Deserialize, Serialize};

/// What one entry of the browser's history stands for. A change of it adds an entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// The view and its activity's `history_settings`, as a query.
    pub settings: String,
    /// The name of the dialog or the sub-page that covers it.
    pub cover: Option<String>,
}
