//! What to say, as data. It becomes words only on its way to a screen or a program.

mod catalogue;
mod causes;
mod language;
mod message;
mod name_order;
mod offer;
mod plurals;
mod typed;

pub use language::Language;
pub(crate) use message::message;
pub use message::{Argument, Message, Sentence, keys};
pub use name_order::NameOrder;
pub use offer::Offer;
pub use typed::one_line;
