//! Dawson's Kayles on a circle: skittles stand in a ring, a move knocks down two neighbours, and
//! the last move wins.
//!
//! The [`engine`] module is the library. It has no dependencies.

// Nothing from outside may reach a panic.
#![warn(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

pub mod engine;
#[doc(hidden)]
pub mod model;
#[cfg(target_arch = "wasm32")]
mod web;
