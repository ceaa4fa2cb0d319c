//! The sentences on screen, built from what the engine says.

pub mod analysis;
pub mod board;
pub mod status;
pub mod sums;
pub mod table;
pub mod why;

use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.join(""),
    }
}

pub fn list_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(&items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>())
}

/// "1 row", "2 rows".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Stands in for anything that a search has not yet settled.
pub const WORKING: &str = "Working it out…";
