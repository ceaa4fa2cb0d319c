//! What to say, as data. It becomes words only on its way to a screen or a program.

mod causes;
mod language;
mod message;
mod offer;

pub use language::Language;
pub(crate) use message::message;
pub use message::{Argument, Message, Sentence, keys};
pub use offer::Offer;
