use super::Language;

/// Sorts names as a language does. The host gives the browser's own way.
#[derive(Clone, Copy, Debug)]
pub struct NameOrder(pub fn(Vec<String>, Language) -> Vec<String>);

/// By code point, whatever the case.
impl Default for NameOrder {
    fn default() -> Self {
        Self(|mut names, _| {
            names.sort_by_cached_key(|name| name.to_lowercase());
            names
        })
    }
}
