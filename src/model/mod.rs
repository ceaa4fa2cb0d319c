//! What the app remembers and decides. Time, randomness and storage arrive as plain values.

pub mod aim;
pub mod app;
pub mod choices;
pub mod history;
pub mod link;
pub mod play;
pub mod record;
pub mod settings;
pub mod words;
