//! Draws the model. Views read the app and send actions; they decide nothing.

mod about;
mod analysis;
mod blank_chart;
mod board;
mod builder;
mod controls;
mod copy;
mod course;
mod draft;
mod field;
mod figures;
mod fit;
mod focus;
mod header;
mod keys;
mod lesson_list;
mod octal;
mod play;
mod qr;
mod result;
mod root;
mod scroll;
mod settings;
mod share;
mod table;
mod tree;
mod widgets;
mod worksheet;

pub use draft::Pass;
pub use keys::shortcut;
pub use root::{Root, RootProps, Surroundings};
pub use widgets::Sender;
