//! Typed props in, callbacks out. They decide nothing.

mod board;
mod button;
mod callbacks;
mod card;
mod copyable;
mod dots;
mod field;
mod figure;
mod focus;
mod icon;
mod plot;
mod qr;
mod question;
mod select;
mod stage;
mod tables;
mod text;

pub use board::{Board, Definitions, Progress};
pub use button::Button;
pub use callbacks::{Part, Sends, use_reform};
pub use card::{Card, Dialog, Heading};
pub use copyable::Copyable;
pub use dots::Dots;
pub use field::{Field, NumberBox};
pub use figure::SmallSkittles;
pub use focus::focus;
pub use icon::Symbol;
pub use plot::PlotFigure;
pub use qr::QrCode;
pub use question::Question;
pub use select::Select;
pub use stage::Stage;
pub use tables::{Options, PreviewCard, Sum, ValueStrip};
pub use text::use_language;
