//! Dawson's Kayles on a circle: skittles stand in a ring, a move knocks down two neighbours, and
//! the last move wins.
//!
//! The [`engine`] module is the library. It has no dependencies.

// Nothing from outside may reach a panic.
#![warn(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "parts of it serve only the app"))]
pub mod engine;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod model;
#[cfg(all(feature = "app", target_arch = "wasm32"))]
mod web;
