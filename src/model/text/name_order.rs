use super::Language;
use crate::engine::sorting::sort_by_key;

/// Sorts names as a language does. The host gives the browser's own way.
#[derive(Clone, Copy, Debug)]
pub struct NameOrder(pub fn(Vec<String>, Language) -> Vec<String>);

/// By code point, whatever the case.
impl Default for NameOrder {
    fn default() -> Self {
        Self(|mut names, _| {
            sort_by_key(&mut names, |name| name.to_lowercase());
            names
        })
    }
}
