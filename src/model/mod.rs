//! What the app remembers and decides. Time, chance and storage arrive as plain values.
//!
//! Each module imports only from those before it in the order that docs/architecture.md draws.

pub mod activity;
pub mod app;
pub mod board;
pub mod book;
pub mod figure;
pub mod game;
pub mod homework;
pub mod question;
pub mod settings;
pub mod shell;
pub mod store;
pub mod text;
