//! What the app remembers and decides. Time, randomness and storage arrive as plain values.

pub mod aim;
pub mod app;
pub mod choices;
pub mod course;
pub mod history;
pub mod insight;
pub mod link;
pub mod play;
pub mod record;
pub mod review;
pub mod settings;
pub mod share;
pub mod snippet;
pub mod stored;
pub mod table;
pub mod tally;
pub mod thinking;
pub mod words;
