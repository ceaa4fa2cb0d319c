//! What nearly every component and screen needs.

pub use yew::prelude::*;
pub use yew_autoprops::autoprops;

pub use super::{
    callbacks::{Part, Sends, use_reform},
    text::use_language,
};
pub(crate) use crate::model::{
    activity::Request,
    settings::Setting,
    text::{Message, Offer, message},
};
